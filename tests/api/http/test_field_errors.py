import pytest

ME = {"players": ["me"]}


@pytest.mark.parametrize(
    ("path", "body", "field", "detail"),
    [
        ("/players", {"name": "  "}, "name", "Must not be empty."),
        ("/players", {"name": "x" * 41}, "name", "Must be at most 40 characters long."),
        ("/players", {"name": 3}, "name", "Must be text."),
        ("/players", {}, "name", "Must be given a value."),
        ("/players", {"name": "a", "bot": "yes"}, "bot", "Must be true or false."),
        ("/games", {"seats": [ME] * 5}, "seats", "Must have from 1 to 4 items."),
        ("/games", {"seats": [{"players": [""]}]}, "seats[0].players[0]", "Must not be empty."),
        ("/me/tokens", {"expires_in": 1.5}, "expires_in", "Must be a whole number."),
        ("/me/tokens", {"expires_in": 0}, "expires_in", "Must be from 1 to 31622400."),
    ],
)
def test_a_refusal_gives_each_field_apart_from_a_plain_reason(backend, path, body, field, detail):
    for headers in (None, {"Idempotency-Key": "k"}):
        problem = backend.player().call("POST", path, body, headers).expect(422)
        assert problem["errors"] == [{"field": field, "detail": detail}]
        assert problem["detail"] == f"{field}: {detail}"
