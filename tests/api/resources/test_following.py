from urllib.parse import quote

import pytest

from tests.api.resources.test_seeks import LEASE, rated, user_of
from tests.tournaments.events import everything
from tripleword.app import following


def found(reader, text):
    return [each["name"] for each in everything(reader, f"/players?name={quote(text)}", 2)]


def followed(player, query=""):
    return [each["name"] for each in player.get(f"/me/follows{query}")["items"]]


def test_a_search_finds_the_start_of_any_word_whatever_its_case_and_accents(backend):
    for name in ("Adam", "Ada  Lovelace", "ÁDA", "lady_ada", "Ada Ada", "Canada", "Straße", "✨", "(Zoë)"):
        backend.player(name)
    visitor = backend.visitor
    assert sorted(found(visitor, "ada")) == ["Ada  Lovelace", "Ada Ada", "Adam", "lady_ada", "ÁDA"]
    assert found(visitor, "ada")[-1] == "Adam"
    assert found(visitor, "LOVE") == found(visitor, "ada l") == ["Ada  Lovelace"]
    assert [found(visitor, text) for text in ("strass", "✨", "zoe", "(z")] == [
        ["Straße"],
        ["✨"],
        ["(Zoë)"],
        ["(Zoë)"],
    ]
    assert found(visitor, "*") == found(visitor, "\u0301") == []


@pytest.mark.parametrize("query", ["", "name=", "name=%00", "name=a&cursor=x", "name=" + "a" * 41])
def test_a_search_needs_a_name(backend, query):
    backend.visitor.call("GET", f"/players?{query}").expect(422, "invalid_request")


def test_players_of_one_name_are_told_apart(backend):
    known, stranger, reader = (
        rated(backend, 1810, name="Ada"),
        backend.player("Ada", bot=True),
        backend.player("me"),
    )
    reader.call("PUT", f"/me/follows/{known.id}").expect(204)
    known.get("/me/games")
    shown = {each.pop("id"): each for each in reader.get("/players?name=ada")["items"]}
    facts = ("name", "bot", "rating", "provisional", "rated_games", "online", "followed")
    assert shown == {
        known.id: dict(zip(facts, ("Ada", False, 1810, False, 20, True, True), strict=True)),
        stranger.id: dict(zip(facts, ("Ada", True, 1500, True, 0, False, False), strict=True)),
    }
    backend.player(known.id)
    assert found(reader, known.id) == ["Ada"]


def test_a_search_follows_a_rename_and_a_deletion_and_lists_no_user_of_an_app(backend):
    ada = backend.player("Ada Byron")
    user = user_of(backend.player("App"), "Adam")
    user.call("PATCH", "/me", {"name": "Ada King"}).expect(200)
    ada.call("PATCH", "/me", {"name": "Ada Lovelace"}).expect(200)
    assert (found(ada, "byron"), found(ada, "ada"), found(ada, user.id)) == (
        [],
        ["Ada Lovelace"],
        ["Ada King"],
    )
    ada.get("/me/games")
    ada.call("DELETE", "/me").expect(204)
    assert backend.redis.zcard("players:names") == 1 and not backend.redis.exists("players:seen")


def test_a_player_follows_others_and_sees_who_is_online(backend):
    ada, bob, cy = (backend.player(name) for name in ("Ada", "Bob", "Cy"))
    for other in (bob, cy, bob):
        backend.wait(1)
        ada.call("PUT", f"/me/follows/{other.id}").expect(204)
    ada.call("PUT", f"/me/follows/{ada.id}").expect(422, "invalid_request")
    ada.call("PUT", "/me/follows/nobody").expect(404, "not_found")
    bob.get("/me/notifications")
    assert [followed(ada, query) for query in ("", "?online=true", "?online=false")] == [
        ["Cy", "Bob"],
        ["Bob"],
        ["Cy"],
    ]
    backend.wait(LEASE + 1)
    assert followed(ada, "?online=true") == followed(bob) == []
    ada.call("DELETE", f"/me/follows/{cy.id}").expect(204)
    assert followed(ada) == ["Bob"]


def test_follows_are_bounded_and_a_deleted_player_makes_room(backend, monkeypatch):
    monkeypatch.setattr(following, "MAX_FOLLOWS", 2)
    ada, *others = (backend.player(name) for name in "ABCDE")
    assert [ada.call("PUT", f"/me/follows/{each.id}").status for each in others[:3]] == [204, 204, 429]
    others[0].call("DELETE", "/me").expect(204)
    assert [ada.call("PUT", f"/me/follows/{each.id}").status for each in others[2:]] == [204, 429]
    assert sorted(followed(ada)) == ["C", "D"]


def test_the_follows_of_an_apps_user_are_charged_to_the_app(make_backend):
    backend = make_backend(rate_limit="on")
    app = backend.player()
    user = user_of(app)
    used = []
    for method in ("DELETE", "PUT", "DELETE"):
        user.call(method, f"/me/follows/{app.id}").expect(204)
        used.append(backend.redis.zscore("storage", app.id))
    assert used[0] == used[2] < used[1]
