"""Passkeys, with an authenticator that can misbehave. tests/web has them with the browser's own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from webauthn.helpers import bytes_to_base64url

from tests.support.authenticator import Authenticator, add_passkey, creation_options
from tests.support.backend import Caller
from tripleword.app.accounts import MAX_TOKENS
from tripleword.app.sign_in.passkeys import MAX_PASSKEYS

# A map whose key is 41 lists, each of which refers twice to the one before.
NESTED_REFERENCES = (
    b"\xa1\x98\x29\xd8\x1c\x80"
    + b"".join(b"\xd8\x1c\x82" + b"\xd8\x1d\x18%c" % n * 2 for n in range(40))
    + b"\0"
)


def challenge(backend):
    return backend.visitor.get("/passkey-options")["options"]


def sign_in(backend, credential, headers=None):
    return backend.visitor.call("POST", "/passkey-sign-ins", {"credential": credential}, headers)


def test_a_passkey_signs_its_player_in_until_it_is_removed(backend):
    ada = backend.player()
    device, spare = add_passkey(ada), add_passkey(ada)
    token = sign_in(backend, device.get(challenge(backend))).expect(201)["token"]
    me = Caller(backend, token=token).get("/me")
    assert (me["id"], me["scope"]) == (ada.id, "full")
    used, unused = ada.get("/me/passkeys")["items"]
    assert used["used_at"] and not unused["used_at"]
    backend.player().call("DELETE", f"/me/passkeys/{used['id']}").expect(404)
    ada.call("DELETE", f"/me/passkeys/{used['id']}").expect(204)
    sign_in(backend, device.get(challenge(backend))).expect(401)
    sign_in(backend, spare.get(challenge(backend))).expect(201)
    ada.call("DELETE", "/me").expect(204)
    sign_in(backend, spare.get(challenge(backend))).expect(401)
    assert not backend.redis.keys("*passkeys")


def test_a_challenge_works_once_briefly_and_for_its_own_purpose(backend):
    ada, bo = backend.player(), backend.player()
    device, once, late = add_passkey(ada), challenge(backend), challenge(backend)
    sign_in(backend, device.get(once)).expect(201)
    for options in (once, creation_options(ada), {"challenge": "bWFkZS11cA"}):
        sign_in(backend, device.get(options)).expect(422)
    assert bo.refused("/me/passkeys", credential=Authenticator().create(creation_options(ada)))
    backend.wait(600)
    sign_in(backend, device.get(late)).expect(422)


def test_only_the_right_key_on_the_right_site_signs_in(backend):
    ada, bo = backend.player(), backend.player()
    device, other = add_passkey(ada), add_passkey(bo)
    elsewhere = device.get(challenge(backend), "http://localhost:3000")
    assert "origin" in sign_in(backend, elsewhere, {"Host": "localhost:3000"}).expect(422)["detail"]
    other.user = device.user
    sign_in(backend, other.get(challenge(backend))).expect(401)
    other.id = device.id
    assert "signature" in sign_in(backend, other.get(challenge(backend))).expect(422)["detail"]
    sign_in(backend, device.get(challenge(backend))).expect(201)
    device.count -= 1  # as a copy of it would have
    assert "count" in sign_in(backend, device.get(challenge(backend))).expect(422)["detail"]
    assert ada.refused("/me/passkeys", credential=other.create(creation_options(ada), "https://a.example"))


def test_signing_in_makes_room_among_the_tokens_and_keeps_the_recovery_code(backend):
    ada = backend.player()
    device, recovery = add_passkey(ada), Caller(backend, token=ada.post("/me/tokens", recovery=True)["token"])
    for _ in range(MAX_TOKENS + 1):
        sign_in(backend, device.get(challenge(backend))).expect(201)
    assert len(recovery.get("/me/tokens")["items"]) == MAX_TOKENS


def test_a_player_has_only_so_many_and_a_managed_player_none(backend):
    ada = backend.player()
    one_more = Authenticator().create(creation_options(ada))
    for _ in range(MAX_PASSKEYS):
        add_passkey(ada)
    assert ada.refused("/me/passkeys", credential=one_more) == "rate_limited"
    user = Caller(backend, token=ada.post("/me/players", name="user")["token"])
    user.call("GET", "/me/passkey-options").expect(403)


def test_adding_one_can_be_retried(backend):
    ada, key = backend.player(), {"Idempotency-Key": "once"}
    body = {"credential": Authenticator().create(creation_options(ada))}
    first, second = (ada.call("POST", "/me/passkeys", body, key).expect(201) for _ in range(2))
    assert [first] == [second] == ada.get("/me/passkeys")["items"]


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://play.example", True),
        ("http://localhost:8000", True),
        ("http://play.example", False),
        ("http://127.0.0.1:8000", False),
        ("https://192.0.2.1", False),
        ("https://[::1]", False),
    ],
)
def test_passkeys_are_offered_only_where_a_browser_allows_them(make_backend, origin, allowed):
    visitor = make_backend(public_url=origin).visitor
    assert visitor.get("/passkey-support") == {"origin": origin if allowed else None}
    visitor.call("GET", "/passkey-options").expect(200 if allowed else 403)


def test_cbor_that_would_take_hours_to_parse_is_refused(backend):
    ada = backend.player()
    in_key = Authenticator().create(creation_options(ada), public_key=NESTED_REFERENCES)
    whole = in_key | {
        "response": in_key["response"] | {"attestationObject": bytes_to_base64url(NESTED_REFERENCES)}
    }
    replies = [ada.call("POST", "/me/passkeys", {"credential": each}) for each in (in_key, whole)]
    replies.append(sign_in(backend, add_passkey(ada).get(challenge(backend), extensions=NESTED_REFERENCES)))
    assert all("references" in reply.expect(422)["detail"] for reply in replies)


def test_a_credential_with_a_damaged_part_is_refused(backend):
    ada = backend.player()
    made, signed = Authenticator().create(creation_options(ada)), add_passkey(ada).get(challenge(backend))
    parts = [("/me/passkeys", made, name) for name in made["response"]]
    parts += [("/passkey-sign-ins", signed, name) for name in signed["response"]]

    @settings(max_examples=100)
    @given(
        st.sampled_from(parts),
        st.binary().map(bytes_to_base64url) | st.text() | st.integers(0, 9) | st.none(),
    )
    def send(part, damage):
        path, credential, name = part
        damaged = credential | {"response": credential["response"] | {name: damage}}
        assert ada.refused(path, credential=damaged) in ("invalid_request", "unauthorized")

    send()
