"""On every operation in the spec, a parameter is honoured or refused by name."""

import re

import pytest

from tests.api.test_access import operations
from tests.tournaments.events import everything
from tripleword.api.http.parsing import MAX_VALUES

OPERATIONS = list(operations())


@pytest.fixture
def ask(backend):
    """Calls an operation as somebody who may, and returns the detail of its 422."""
    game, player, _ = backend.table("AB", "CD")

    def refusal(method, path, operation, query="", body=None):
        caller = backend.operator if {"operator": []} in operation["security"] else player
        path = re.sub(r"{\w+}", "0", path.replace("/games/{game_id}", game))
        return caller.call(method, f"{path}?{query}", body).expect(422, "invalid_request")["detail"]

    return refusal


def query_of(operation):
    return {
        each["name"]: each["schema"] for each in operation.get("parameters", ()) if each.get("in") == "query"
    }


def test_a_parameter_that_is_misspelt_is_refused(ask):
    for each in OPERATIONS:
        assert "'limt'" in ask(*each, "limt=1")


def test_a_parameter_that_is_repeated_is_refused(ask):
    for each in OPERATIONS:
        for name in query_of(each[2]):
            assert ask(*each, f"{name}=1&{name}=1").startswith(f"{name}: Given 2 times")


def test_a_parameter_that_is_out_of_range_or_of_the_wrong_type_is_refused(ask):
    tried = 0
    for each in OPERATIONS:
        for name, schema in query_of(each[2]).items():
            wrong = [schema[end] + step for end, step in (("minimum", -1), ("maximum", 1)) if end in schema]
            if "string" not in schema["type"] or "enum" in schema:
                wrong += ["", "nan", "1x"]
            for value in wrong:
                assert f"{name}: " in ask(*each, f"{name}={value}"), (each[1], value)
                tried += 1
    assert tried > 200


@pytest.mark.parametrize(
    "query",
    ["after=0&after=9&wait=1", "after=0&wait=1&wait=2", "after=0&wait=61", "after=0&wait=1&versoin=1"],
)
def test_the_quick_poll_refuses_what_its_route_would(backend, query):
    game, player, _ = backend.table("AB", "CD")
    held = {"If-None-Match": player.call("GET", game).headers["ETag"]}
    player.call("GET", f"{game}?{query}", headers=held).expect(422, "invalid_request")


def test_a_field_that_is_unknown_or_repeated_is_refused_even_where_no_body_is_taken(ask):
    for each in OPERATIONS:
        if each[0] != "GET" and "application/octet-stream" not in each[2].get("requestBody", {}).get(
            "content", ()
        ):
            assert "'a' is given 2 times" in ask(*each, body=b'{"x": [{"a": 1, "a": 2}]}')
            assert "colour" in ask(*each, body={"colour": 1})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"seats": [%s{}]}' % (b"{}," * MAX_VALUES), "values"),
        (b'{"a":' * 9 + b"1" + b"}" * 9, "nested"),
        (b'{"a":' * 8 + b"1" + b"}" * 8, "Unknown field"),
        (b'{"a": %s, "a": 1}' % (b"[" * 9000 + b"]" * 9000), "nested"),
        (b'{"a": %s, "a": 1}' % (b"9" * 9000), "JSON|times"),
    ],
    ids=lambda value: len(value),
)
def test_a_body_too_big_to_check_quickly_is_refused(backend, body, cause):
    assert re.search(cause, backend.player().call("POST", "/games", body).expect(422)["detail"])


def test_every_list_takes_a_limit_and_refuses_a_cursor_that_it_did_not_give(ask):
    lists = [each for each in OPERATIONS if each[2]["operationId"].startswith("list_")]
    assert len(lists) > 15
    for each in lists:
        assert "limit" in query_of(each[2]) and "cursor: " in ask(*each, "cursor=zzz"), each[1]


def test_a_short_list_comes_whole_or_a_page_at_a_time(backend):
    whole = backend.visitor.get("/levels")
    assert whole["next"] is None and backend.visitor.get("/levels?limit=2")["next"]
    assert everything(backend.visitor, "/levels", 2) == whole["items"]
