"""Where a webhook or a push may go. Without this, a stranger could reach into the server's own network."""

import socket
import string
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import quote

from yarl import URL

from tripleword.rules.errors import invalid

NOT_PUBLIC = "The host has no public address."

_GLOBAL_IPV6 = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")  # a host with only IPv6 reaches IPv4 through these
# Tunnels, protocols' own blocks and examples, which some versions of Python count as global.
_SPECIAL = list(map(ip_network, ["192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20"]))


def is_public(address: str) -> bool:
    """Of a numeric address. The answer is the same on every host, whichever protocols it has."""
    ip = ip_address(address)
    if ip in _NAT64:
        ip = IPv4Address(ip.packed[-4:])
    if ip.version == 6 and ip not in _GLOBAL_IPV6:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in network for network in _SPECIAL)


def parse(url: str, field: str = "url") -> URL:
    """The path and the query stay as they were written, but for characters outside ASCII."""
    try:
        parsed = URL(url)
        if parsed.scheme in ("http", "https") and parsed.raw_host and url.isprintable() and " " not in url:
            if parsed.user is not None or parsed.password is not None:
                raise invalid(f"{field}: Must not hold a user or a password. Check the signature instead.")
            target = quote(URL(url, encoded=True).raw_path_qs, safe=string.punctuation)
            return URL(f"{parsed.origin()}{target}", encoded=True)
    except ValueError:
        pass
    raise invalid(f"{field}: Must be an http or https address.")


def has_public_host(url: URL) -> bool:
    """One answer for a private name and an unknown one, so that it tells nothing of the server's network."""
    try:
        found = [str(each[4][0]) for each in socket.getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        return False
    return bool(found) and all(map(is_public, found))
