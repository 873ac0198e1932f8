import pytest


@pytest.fixture
def backend(make_backend):
    return make_backend(signup_code="Open Sésame", rate_limit="100000/minute")


def test_a_new_player_must_give_the_operators_code_in_any_case(backend):
    for given, words in [
        ({}, "by invitation"),
        ({"signup_code": ""}, "by invitation"),
        ({"signup_code": "x"}, "wrong"),
    ]:
        refusal = backend.visitor.call("POST", "/players", {"name": "ada"} | given)
        assert words in refusal.expect(403, "signup_code_needed")["detail"]
    assert backend.visitor.post("/players", name="ada", signup_code=" open SÉSAME ")["token"]
    assert backend.operator.post("/players", name="bob")["token"]


def test_an_app_needs_the_code_too_unless_the_operator_has_set_its_quota(backend):
    made = backend.operator.post("/players", name="app")
    app = type(backend.visitor)(backend, made["id"], made["token"])
    assert app.refused("/me/players", name="user") == "signup_code_needed"
    assert app.post("/me/players", name="user", signup_code="Open Sésame")["token"]
    guesses = [app.refused("/me/players", name="user", signup_code=str(each)) for each in range(120)]
    assert (guesses[0], guesses[-1]) == ("signup_code_needed", "rate_limited")
    backend.operator.call("PUT", f"/players/{app.id}/quota", {"quota_bytes": 10**9}).expect(200)
    assert app.post("/me/players", name="user")["token"]


def test_the_code_does_not_open_a_closed_server_and_is_ignored_where_none_is_asked(make_backend):
    closed = make_backend(signup_code="code", registration="closed")
    assert closed.visitor.refused("/players", name="ada", signup_code="code") == "registration_closed"
    assert make_backend().visitor.post("/players", name="ada", signup_code="any")["token"]
