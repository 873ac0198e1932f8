"""Only receivers on loopback are ever called. Other addresses meet the guard as a function."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.receiver import deliver
from tripleword.app.webhooks import addresses, hooks
from tripleword.app.webhooks.addresses import NOT_PUBLIC, has_public_host, is_public, parse

PUBLIC = "93.184.215.14"
PUBLIC_IPV6 = "2606:2800:21f:cb07::1"
PRIVATE = """0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.0.0.9 192.168.1.1
198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:100.64.0.1
64:ff9b::a00:1 2002:a00:1:: fc00::1 fe80::1 fec0::1 ff02::1 192.88.99.1 192.0.0.100 2001::1 2001:20::1
2001:db8::1 3fff::1 5f00::1 64:ff9b:1::1 64:ff9b::7f00:1 fe80::1%1"""


def test_only_a_public_address_is_public_whatever_this_hosts_network_can_reach(monkeypatch):
    for name in ("socket", "getaddrinfo", "has_ipv6"):
        monkeypatch.setattr(socket, name, None)
    assert all(map(is_public, [PUBLIC, PUBLIC_IPV6, f"64:ff9b::{PUBLIC}"]))
    assert not list(filter(is_public, PRIVATE.split()))


@pytest.mark.parametrize(
    "target", ["/a%2Fb/%7e%41?to=%2F%3a&q=a%20b+c&&x", "/a/../b//./c", "/100%?a[]=|;b", "/?token=a%3D%3D"]
)
def test_a_url_arrives_as_it_was_written(backend, receive, target):
    ada, receiver = backend.player(), receive()
    hook = ada.post("/me/webhooks", url=f"http://127.0.0.1:{receiver.port}{target}#part")
    ada.post(f"/me/webhooks/{hook['id']}/tests")
    deliver(backend)
    assert receiver.paths == [target]


def test_what_is_outside_ascii_in_a_url_is_encoded():
    assert str(parse("HTTPS://Bücher.test/é%2F?ü")) == "https://xn--bcher-kva.test/%C3%A9%2F?%C3%BC"
    assert str(parse("http://[::1]:81?a")) == "http://[::1]:81/?a"


@pytest.mark.parametrize("host", ["127.1", "2130706433", "0x7f.1", "[::1]", "mixed.test", "unknown.test"])
def test_a_host_is_refused_however_it_is_spelt_unless_all_its_addresses_are_public(names, host):
    names.update({"public.test": [PUBLIC_IPV6, PUBLIC], "mixed.test": [PUBLIC, "10.0.0.1"]})
    assert has_public_host(parse("https://public.test/hook"))
    assert not has_public_host(parse(f"http://{host}/"))


@pytest.mark.parametrize(
    "url", ["file:///a", "http://", "a.test", "http://u:p@a.test", "http://a:99999", "http://a\n"]
)
def test_a_url_must_be_plain_http(backend, url):
    assert backend.player().refused("/me/webhooks", url=url) == "invalid_request"


def test_a_private_url_is_refused_unless_the_server_allows_it(make_backend, receive):
    ada = make_backend(allow_private_webhooks=False).player()
    reply = ada.call("POST", "/me/webhooks", {"url": receive().url})
    assert "--allow-private-webhooks" in reply.expect(422)["detail"]


@pytest.mark.parametrize("host", ["127.0.0.1", "moved.test"])
def test_each_delivery_is_checked_on_the_address_that_it_would_connect_to(make_backend, receive, names, host):
    lax, strict, receiver = make_backend(), make_backend(allow_private_webhooks=False), receive()
    names["moved.test"], ada = ["127.0.0.1"], lax.player()
    hook = "/me/webhooks/" + ada.post("/me/webhooks", url=f"http://{host}:{receiver.port}")["id"]
    ada.post(f"{hook}/tests")
    deliver(strict)
    assert ada.get(f"{hook}/deliveries")["items"][0]["error"] == NOT_PUBLIC and not receiver.got
    ada.post(f"{hook}/tests")
    deliver(lax)
    assert receiver.got


def test_a_redirect_is_not_followed(backend, receive):
    target, ada = receive(), backend.player()
    hook = "/me/webhooks/" + ada.post("/me/webhooks", url=receive(307, {"Location": target.url}).url)["id"]
    ada.post(f"{hook}/tests")
    deliver(backend)
    [attempt] = ada.get(f"{hook}/deliveries")["items"]
    assert attempt["status"] == 307 and "not followed" in attempt["error"] and not target.got


def test_slow_name_servers_hold_only_a_few_threads(make_backend, monkeypatch):
    backend, asked, answered = (
        make_backend(allow_private_webhooks=False),
        threading.Event(),
        threading.Event(),
    )
    monkeypatch.setattr(hooks, "MAX_LOOK_UPS", 1)
    monkeypatch.setattr(addresses, "has_public_host", lambda url: (asked.set(), answered.wait(60)))
    ada, bob = backend.player(), backend.player()
    with ThreadPoolExecutor() as pool:
        pool.submit(ada.post, "/me/webhooks", url="http://slow.test")
        try:
            assert asked.wait(60) and bob.refused("/me/webhooks", url="http://a.test") == "rate_limited"
        finally:
            answered.set()
    assert bob.post("/me/webhooks", url="http://a.test")
