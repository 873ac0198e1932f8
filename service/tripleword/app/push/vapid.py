"""The server's key, by which a push service knows who is sending (VAPID, RFC 8292)."""

from functools import lru_cache

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urlencode
from yarl import URL

from tripleword.app.service import Service
from tripleword.rules.clock import SECOND
from tripleword.store import push

_HOUR = 3600
_VALID_HOURS = 12  # the RFC allows 24


def _private_key(service: Service) -> bytes:
    """Made when it is first needed. It is read each time, as a restore may bring another."""
    while not (found := push.private_key(service.redis)):
        made, transaction = Vapid02(), service.transaction()
        made.generate_keys()
        push.offer_private_key(transaction, made.private_pem())
        transaction.commit()
    return found


def public_key(service: Service) -> str:
    """As a browser takes it for `applicationServerKey`."""
    key = Vapid02.from_pem(_private_key(service)).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def authorization(service: Service, endpoint: URL, server: str) -> str:
    """The contact that it gives is the server's own address, since Apple refuses a push without one."""
    contact = f"https://{URL(service.settings.public_url or server).raw_host}"
    return _signed(_private_key(service), str(endpoint.origin()), contact, service.now() // SECOND // _HOUR)


@lru_cache(maxsize=256)
def _signed(pem: bytes, audience: str, contact: str, hour: int) -> str:
    """One token serves for an hour, which lets the push service skip verifying it again."""
    signer = Vapid02.from_pem(pem)
    signer.conf["no-strict"] = True  # or a host name with no dot in it is refused as a contact
    claims = {"aud": audience, "sub": contact, "exp": (hour + _VALID_HOURS) * _HOUR}
    return str(signer.sign(claims)["Authorization"])
