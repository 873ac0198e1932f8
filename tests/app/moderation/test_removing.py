import re

import pytest

from tests.api.test_access import operations
from tests.support.moderation import appoint, id_of, log, report, told, undo, user_of
from tests.tournaments.events import live_games, organise, resign_all
from tripleword.app.moderation import removing

ME = {"players": ["me"]}


@pytest.fixture
def archiving(make_backend, tmp_path):
    return make_backend(archive_url=f"sqlite:///{tmp_path}/archive.sqlite")


@pytest.mark.parametrize("archived", [False, True])
def test_a_removed_message_is_gone_for_good_and_the_others_keep_their_numbers(archiving, archived):
    (game, ada, bob), mod = archiving.table("AB", "CD"), appoint(archiving)
    sent = [bob.post(f"{game}/messages", text=text) for text in ("Hi", "You stink", "Bye")]
    if archived:
        ada.post(f"{game}/resignations")
        archiving.archive()
    path = report(ada, message=f"{id_of(game)}:2")
    mod.call("DELETE", f"{path}/messages/2?reason=Rude").expect(204)
    assert ada.get(f"{game}/messages")["items"] == mod.get(f"{path}/messages")["items"] == sent[::2]
    for number in (0, 2, 4, 10**30):
        mod.call("DELETE", f"{path}/messages/{number}").expect(404)
    [act] = log(mod, f"player={bob.id}")
    assert act["old_text"] == "You stink" and told(bob) == [
        "A message of yours has been removed. The reason: Rude"
    ]
    undo(mod, act).expect(409, "cannot_undo")


@pytest.mark.parametrize("stage", ["waiting", "playing", "over", "archived"])
def test_a_game_can_be_removed_at_any_stage(archiving, stage):
    mod, ada, bob = appoint(archiving), archiving.player(), archiving.player("bob")
    game = ada.create(ME, {"players": [bob.id]}, clock={"move_seconds": 60})
    if stage != "waiting":
        bob.post(f"{game}/seats")
    if stage in ("over", "archived"):
        bob.post(f"{game}/resignations")
    if stage == "archived":
        archiving.archive()
    mod.call("DELETE", game).expect(204)
    ada.call("GET", game).expect(404)
    mod.call("DELETE", game).expect(404)
    archiving.wait(120)
    archiving.work()
    usage = ada.get("/me/usage")
    assert (
        ada.get("/games")["items"],
        bob.get("/me/games")["items"],
        usage["stored_bytes"],
        usage["unfinished_games"],
    ) == ([], [], 0, 0)
    assert (
        told(bob) == ["A game of yours has been removed."]
        and archiving.operator.get("/failed-tasks")["items"] == []
    )
    undo(mod, log(mod)[0]).expect(409, "cannot_undo")


def test_a_removal_that_was_cut_short_is_finished_by_a_worker(backend, mod, monkeypatch):
    game, ada, _ = backend.table("AB", "CD")
    monkeypatch.setattr(removing, "_delete_game", lambda *_: None)
    mod.call("DELETE", game).expect(204)
    backend.work()
    ada.call("GET", game).expect(404)


def test_a_moderator_removes_nothing_that_they_have_a_stake_in(backend, mod):
    ada, bob = backend.player(), backend.player("bob")
    games = [ada.create(ME, {"players": [each.id]}) for each in (mod, user_of(mod), appoint(backend))]
    tournament, _ = organise(backend, ada, bob, user_of(mod))
    backend.work()
    games += [f"/games/{game['id']}" for game in live_games(ada) if game["tournament"]]
    for path in (*games, tournament):
        mod.call("DELETE", path).expect(403)
    assert log(mod, f"moderator={mod.id}") == []


def test_a_moderator_cancels_their_own_game_or_tournament_like_anybody(backend, mod):
    for path in (mod.create(ME, {}), organise(backend, organiser=mod, start=False)[0]):
        assert mod.call("DELETE", path).expect(200) == mod.get(path)


def test_a_limited_token_of_a_moderator_removes_nothing(backend, mod):
    game, *_ = backend.table("AB", "CD")
    mod.token = mod.post("/me/tokens", scope="play")["token"]
    mod.call("DELETE", game).expect(403)


def test_a_tournament_goes_on_without_a_game_that_is_removed(backend, mod):
    ada, bob = backend.player(), backend.player("bob")
    path, _ = organise(backend, ada, bob, games_per_pairing=2)
    backend.work()
    mod.call("DELETE", f"/games/{live_games(ada)[0]['id']}").expect(204)
    backend.work()
    resign_all(backend, ada)
    assert [ada.get(path)[name] for name in ("status", "games_played")] == ["over", 1]


@pytest.mark.parametrize("stage", ["open", "running", "rated", "over", "archived"])
def test_a_removed_tournament_is_on_no_route_and_in_no_list(archiving, stage):
    ada, bob = archiving.player(), archiving.player("bob")
    path, organiser = organise(
        archiving,
        ada,
        bob,
        name="Stink cup",
        start=stage != "open",
        rated=stage == "rated",
        games_per_pairing=1,
    )
    organiser.post(f"{path}/announcements", text="Stink on")
    archiving.work()
    if stage in ("over", "archived"):
        resign_all(archiving, ada)
    if stage == "archived":
        archiving.archive()
    archiving.operator.call("DELETE", f"{path}?reason=Rude").expect(204)
    archiving.work()
    assert len(live_games(ada)) == (stage == "rated")
    resign_all(archiving, ada)
    archiving.archive()
    for method, route, _ in operations():
        filled = re.sub(r"{\w+}", "1", route.replace("{tournament_id}", id_of(path)))
        if "{tournament_id}" in route:
            assert organiser.call(method, filled).status in (
                (404,) if method == "GET" else (403, 404, 422)
            ), route
    archiving.operator.call("DELETE", path).expect(404)
    pages = [
        ada.get(each)
        for each in ("/tournaments", "/tournaments?status=cancelled", "/me/notifications", "/me/games")
    ]
    pages += [ada.call("GET", f"/games/{game['id']}/gcg").data for game in pages[-1]["items"]]
    assert "Stink" not in str(pages) and pages[0]["items"] == pages[1]["items"] == []
    assert told(organiser) == ["Your tournament has been removed. The reason: Rude"]
    assert (
        archiving.operator.get("/failed-tasks")["items"] == []
        and log(archiving.operator)[0]["old_text"] == "Stink cup"
    )


def test_a_replaced_name_comes_back_when_that_is_undone(backend, mod):
    game, ada, bob = backend.table("AB", "CD")
    act = mod.call("PUT", f"/players/{ada.id}/name", {"reason": "Rude"}).expect(200)
    backend.work()
    assert act["old_text"] == "p0" != act["new_text"] == bob.get(game)["seats"][0]["players"][0]["name"]
    assert told(ada) == [f"Your name has been changed to {act['new_text']}. The reason: Rude"]
    later = mod.call("PUT", f"/players/{ada.id}/name", {"name": "rose", "reason": "Nicer"}).expect(200)
    undo(mod, act).expect(409, "cannot_undo")
    for each in (later, act):
        undo(mod, each).expect(201)
    backend.work()
    assert ada.get("/me")["name"] == bob.get(game)["seats"][0]["players"][0]["name"] == "p0"


@pytest.mark.parametrize("field", ["name", "title"])
def test_a_replaced_title_comes_back_when_that_is_undone(backend, mod, field):
    ada, record = backend.player(), b"#title Stink cup\n#player1 a a\n#player2 b b\n>a: ACT 8H CAT +10 10\n"
    if field == "name":
        path, _ = organise(backend, organiser=ada, name="Stink cup", start=False)
    else:
        imported = ada.call("POST", "/imports", record).expect(201)
        path = f"/games/{imported.get('game', imported)['id']}"
    act = mod.call("PUT", f"{path}/title", {"title": "Rose cup", "reason": "Rude"}).expect(200)
    backend.work()
    assert (ada.get(path)[field], act["old_text"], act["player"]["id"]) == ("Rose cup", "Stink cup", ada.id)
    undo(mod, act).expect(201)
    backend.work()
    assert ada.get(path)[field] == "Stink cup"


def test_the_operators_deleting_a_player_is_logged(backend):
    ada = backend.player()
    backend.operator.call("DELETE", f"/players/{ada.id}").expect(204)
    backend.work()
    assert [(each["type"], each["player"]["id"], each["undoable"]) for each in log(backend.operator)] == [
        ("remove_player", ada.id, False)
    ]
