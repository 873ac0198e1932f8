"""Signing a player in to another frontend."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.backend import Caller
from tests.support.oauth import CHALLENGE, CLIENT, consent, exchange, granted, parameters_of, post_form, query
from tripleword.app.accounts import MAX_TOKENS

ISSUER = "https://play.example"


@pytest.fixture
def backend(make_backend):
    return make_backend(public_url=ISSUER)


def check(backend, **changes):
    return backend.visitor.call("POST", "/authorization-checks", {"query": query(**changes)})


def refusal(reply):
    assert reply.status_code == 400 and "access_token" not in reply.json
    return reply.json["error"]


def works(caller):
    return caller.call("GET", "/me").status == 200


def test_the_metadata_is_valid_and_names_the_public_address(backend, make_backend):
    path = "/.well-known/oauth-authorization-server"
    reply = backend.app.test_client().get(path, headers={"Host": "elsewhere.example"})
    AuthorizationServerMetadata(reply.json).validate()
    assert (reply.json["issuer"], reply.json["token_endpoint"]) == (ISSUER, f"{ISSUER}/oauth/token")
    assert reply.json["code_challenge_methods_supported"] == ["S256"]
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert make_backend().app.test_client().get(path).json["issuer"] == "http://localhost"


def test_a_grant_is_asked_for_given_listed_and_revoked(backend):
    ada, client = backend.player(), {"id": "inbox", "address": "https://app.example"}
    asked = check(backend).expect(200)
    assert (asked["client"], asked["scope"], asked["problem"]) == (client, "play", None)
    assert parameters_of(asked["refusal_url"])["error"] == "access_denied"
    url = ada.post("/me/authorizations", query=query(), scope="play")["redirect_url"]
    sent = parameters_of(url)
    assert url.startswith(f"{CLIENT['redirect_uri']}&") and (sent["state"], sent["iss"]) == ("a b&c", ISSUER)
    reply = exchange(backend, sent["code"])
    assert (reply.json["token_type"], reply.headers["Cache-Control"]) == ("Bearer", "no-store")
    app = Caller(backend, ada.id, reply.json["access_token"])
    assert (app.get("/me")["id"], app.get("/me")["scope"]) == (ada.id, "play")
    own, grant = ada.get("/me/tokens")["items"]
    assert (own["client"], grant["client"]) == (None, client)
    ada.call("DELETE", f"/me/tokens/{grant['id']}").expect(204)
    assert not works(app)


@pytest.mark.parametrize(
    ("asked", "allowed", "told", "held"),
    [
        ("play", "read", "read", "read"),
        ("read", "play", "read", "read"),
        (None, "play", "read", "read"),
        ("read play", "play", "read play", "play"),
    ],
)
def test_a_grant_is_no_more_than_was_asked_for_or_allowed(backend, asked, allowed, told, held):
    issued = exchange(backend, consent(backend.player(), allowed, scope=asked), scope="full").json
    assert (issued["scope"], Caller(backend, token=issued["access_token"]).get("/me")["scope"]) == (
        told,
        held,
    )


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"scope": "full"}, "invalid_scope"),
        ({"scope": "play full"}, "invalid_scope"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
    ],
)
def test_a_request_for_anything_but_a_limited_code_with_s256_is_refused(backend, changes, error):
    asked = check(backend, **changes).expect(200)
    sent = parameters_of(asked["refusal_url"])
    assert asked["problem"] and (sent["error"], sent["state"], sent["iss"]) == (error, "a b&c", ISSUER)
    assert backend.player().refused("/me/authorizations", query=query(**changes), scope="play")


@pytest.mark.parametrize(
    ("uri", "address"),
    [
        ("https://App.Example:8443/a?b=c", "https://app.example:8443"),
        ("http://127.0.0.1:51004/", "http://127.0.0.1:51004"),
        ("http://[::1]:51004", "http://[::1]:51004"),
        ("com.example.app:/done", "com.example.app:"),
        (None, None),
        ("http://app.example/", None),
        ("http://127.0.0.1.app.example/", None),
        ("javascript:alert(1)//a.b:/", None),
        ("data:text/html,hello", None),
        ("//app.example/", None),
        ("app.example:8080/", None),
        ("https://play.example@app.example/", None),
        ("https://app.example\\.play.example/", None),
        ("https://app.example/#part", None),
        ("https://app.example/\r\nSet-Cookie: a", None),
        ("https://аpp.example/", None),
        ("https://app.example:99999/", None),
        ("https://[1]/", None),
        ("https://app.example/" + "a" * 500, None),
        (["https://app.example/", "https://other.example/"], None),
    ],
)
def test_a_code_goes_only_to_an_address_that_can_be_shown_truly(backend, uri, address):
    reply = check(backend, redirect_uri=uri)
    if address:
        assert reply.expect(200)["client"]["address"] == address
        assert (
            exchange(backend, consent(backend.player(), redirect_uri=uri), redirect_uri=uri).status_code
            == 200
        )
    else:
        assert "redirect_uri" in reply.expect(422)["detail"]
        assert backend.player().refused("/me/authorizations", query=query(redirect_uri=uri), scope="play")


def test_a_server_with_no_tls_signs_in_a_page_with_none(make_backend):
    check(make_backend(public_url="http://home.example"), redirect_uri="http://tv.example/").expect(200)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code_verifier": "x" * 43}, "invalid_grant"),
        ({"code_verifier": CHALLENGE}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"redirect_uri": "https://app.example/back"}, "invalid_grant"),
        ({"redirect_uri": "https://APP.example/back?tab=1"}, "invalid_grant"),
        ({"redirect_uri": None}, "invalid_grant"),
        ({"client_id": "other"}, "invalid_grant"),
        ({"client_id": None}, "invalid_request"),
        ({"client_id": ["inbox", "inbox"]}, "invalid_request"),
        ({"grant_type": "refresh_token"}, "unsupported_grant_type"),
    ],
)
def test_a_code_works_only_for_its_verifier_its_redirect_and_its_client(backend, changes, error):
    code = consent(backend.player())
    assert refusal(exchange(backend, code, **changes)) == error
    assert exchange(backend, code).status_code == 200


def test_a_code_works_once_and_a_second_use_revokes_its_token(backend):
    code = consent(backend.player())
    app = Caller(backend, token=exchange(backend, code).json["access_token"])
    assert refusal(exchange(backend, code, code_verifier="x" * 43)) and works(app)
    for spelling in (code, f"{code[:9]}....{code[9:]}", code):  # base64 can be spelt in many ways
        assert refusal(exchange(backend, spelling)) == "invalid_grant"
    assert not works(app)


def test_of_exchanges_that_race_one_gets_a_token(backend):
    code = consent(backend.player())
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: exchange(backend, code).status_code, range(6))
    assert sorted(statuses) == [200, *[400] * 5]


def test_a_code_ends_with_its_time_or_with_the_token_that_consented(backend):
    ada = backend.player()
    code = consent(ada)
    backend.wait(120)
    assert refusal(exchange(backend, code)) == "invalid_grant"
    device = ada.post("/me/tokens")
    code = consent(Caller(backend, token=device["token"]))
    ada.call("DELETE", f"/me/tokens/{device['id']}").expect(204)
    assert refusal(exchange(backend, code)) == "invalid_grant"


def test_a_grant_ends_after_a_year_and_cannot_renew_itself(backend):
    app = granted(backend.player())
    assert app.refused("/me/authorizations", query=query(), scope="play") == "forbidden"
    backend.wait(365 * 24 * 3600)
    assert not works(app)


def test_grants_and_a_players_own_tokens_never_crowd_each_other_out(backend):
    ada = backend.player()
    apps = []
    for _ in range(MAX_TOKENS + 1):
        apps.append(granted(ada))
        backend.wait(1)
    devices = [Caller(backend, token=ada.post("/me/tokens")["token"]) for _ in range(MAX_TOKENS - 1)]
    apps.append(granted(ada))
    assert list(map(works, apps)) == [False, False, *[True] * MAX_TOKENS]
    assert all(map(works, (ada, *devices)))


def test_a_frontend_can_give_up_its_own_grant_and_no_other_token(backend):
    ada = backend.player()
    app = granted(ada)
    assert refusal(post_form(backend, "/oauth/revoke", token=app.token, client_id="other")) and works(app)
    for token in (ada.token, "unknown", app.token, app.token):
        assert post_form(backend, "/oauth/revoke", token=token, client_id="inbox").status_code == 200
    assert works(ada) and not works(app)


def test_the_consent_page_cannot_be_framed_and_sends_no_referrer(backend):
    headers = backend.app.test_client().get(f"/oauth/authorize?{query()}").headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert (headers["X-Frame-Options"], headers["Referrer-Policy"]) == ("DENY", "no-referrer")


def test_a_body_that_is_no_form_is_told_so(backend):
    reply = backend.app.test_client().post("/oauth/token", json={"grant_type": "authorization_code"})
    assert "x-www-form-urlencoded" in reply.json["error_description"]


def test_no_parameter_can_cause_a_server_error(backend):
    code = consent(backend.player())
    names = [*parameters_of(f"?{query()}"), "grant_type", "code", "code_verifier", "token", "token_type_hint"]

    @settings(max_examples=150)
    @given(st.sampled_from(names), st.text(max_size=50) | st.just(f"{CHALLENGE}\n"))
    def send(name, value):
        assert check(backend, **{name: value}).status in (200, 422)
        assert exchange(backend, **{"code": code, name: value}).status_code in (200, 400)
        form = {"client_id": "inbox", "token": "a", name: value}
        assert post_form(backend, "/oauth/revoke", **form).status_code in (200, 400)

    send()
