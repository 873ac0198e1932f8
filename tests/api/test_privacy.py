"""Nothing that a stranger is sent depends on a private game, and a deleted game leaves nothing."""

import pytest

from tests.api.test_access import operations
from tests.tournaments.events import everything
from tripleword.app.games.deleting import delete_game
from tripleword.store.games import games, listings

ME = {"players": ["me"]}


def id_of(path):
    return path.rpartition("/")[2]


def create(player, *seats, **settings):
    player.backend.wait(1)
    return player.create(*seats, **settings)


def test_no_list_cursor_or_etag_changes_when_private_games_are_added(backend, monkeypatch):
    monkeypatch.setattr(listings, "_BATCH", 3)
    ada, stranger = backend.player(), backend.player("eve")
    filters = ["", "open=true", "status=waiting", f"player={ada.id}", f"player={ada.id}&status=waiting"]
    paths = [f"/games?limit={limit}&{each}" for each in filters for limit in (1, 2, 3)]

    def seen():
        replies = [reader.call("GET", path) for reader in (backend.visitor, stranger) for path in paths]
        return [(reply.expect(200), reply.headers["ETag"]) for reply in replies]

    public = [id_of(create(ada, ME, {})) for _ in range(2)]
    before = seen()
    for skip in (-100, 200):  # older than the public games, and newer
        backend.wait(skip)
        for _ in range(7):
            create(ada, ME, {}, private=True)
    assert seen() == before
    assert [game["id"] for game in everything(stranger, f"/games?player={ada.id}", 1)] == public[::-1]
    assert len(everything(ada, "/games?player=me", 5)) == 16


def test_a_cursor_that_names_a_private_game_still_marks_its_place(backend):
    ada = backend.player()
    older, hidden = create(ada, ME, {}), create(ada, ME, {}, private=True)
    create(ada, ME, {})
    cursor = listings.entry(games.load(backend.redis, id_of(hidden)))
    [game] = backend.visitor.get(f"/games?player={ada.id}&cursor={cursor}")["items"]
    assert game["id"] == id_of(older)


@pytest.mark.parametrize("over", [False, True])
def test_a_private_game_is_refused_in_the_very_words_of_one_that_does_not_exist(backend, over):
    game, owner, _ = backend.table("AB", "CD", private=True)
    if over:
        owner.post(f"{game}/resignations")
        owner.post(f"{game}/review")
    stranger = backend.player("eve")
    bodies = [
        {},
        {"seat": 3},
        {"invite": "x"},
        {"play": "8H AB", "version": 9},
        {"version": 99, "seats": [{}]},
    ]

    def replies(game_id):
        yield stranger.call("POST", "/analyses", {"game": game_id, "version": 99})
        for method, path, _ in operations():
            if "{game_id}" in path:
                filled = path.replace("{game_id}", game_id).replace("{seat}", "3")
                for body in [None] if method == "GET" else bodies:
                    yield stranger.call(method, filled, body, {"If-None-Match": "*"})
        for query in ("version=99", "after=0&wait=1"):
            yield stranger.call("GET", f"/games/{game_id}?{query}")

    for real, unknown in zip(replies(id_of(game)), replies("k3VqK3vQkv"), strict=True):
        assert real.status >= 400 and (real.status, real.data) == (unknown.status, unknown.data)


@pytest.mark.parametrize("worked", [False, True], ids=["queued", "done"])
def test_a_deleted_game_leaves_no_key_or_value_that_names_it(backend, worked):
    game, ada, _ = backend.table("ACT", "DOG")
    ada.post("/analyses", game=id_of(game))
    ada.post(f"{game}/moves", play="8H CAT")
    ada.post(f"{game}/resignations")
    ada.post(f"{game}/review")
    if worked:
        backend.work()
    transaction = backend.service.transaction()
    delete_game(backend.service, transaction, games.load(backend.redis, id_of(game)))
    transaction.commit()
    backend.work()
    backend.redis.config_set("rdbcompression", "no")
    for key in backend.redis.scan_iter():
        if not key.startswith((b"rq:", b"lexicon")):  # RQ's jobs have only the names of tasks
            assert id_of(game).encode() not in key + backend.redis.dump(key), key


def test_a_team_plays_on_while_one_member_is_left_and_forfeits_with_the_last(backend):
    ada, bob, cy = (backend.player(name) for name in ("ada", "bob", "cy"))
    game = cy.create(ME, {"players": [ada.id, bob.id]})
    ada.post(f"{game}/seats")
    results = []
    for member in (ada, bob):
        backend.operator.call("DELETE", f"/players/{member.id}").expect(204)
        backend.work()
        results.append(cy.get(game)["result"])
    assert results[0] is None and (results[1]["reason"], results[1]["winners"]) == ("forfeit", [0])
