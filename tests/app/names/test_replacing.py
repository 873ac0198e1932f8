import re

import pytest

from tests.app.names.traces import (
    NAME,
    WORDS,
    all_shown_to,
    import_own_record,
    leave_traces,
    places_of,
    replace_name,
)
from tests.store.archive.world import ME, duel
from tests.support.archives import SqliteSlips
from tests.tournaments.events import organise, resign_all
from tripleword.app.names import in_games, in_tournaments
from tripleword.rules.history import replay
from tripleword.store.archive import games as archived
from tripleword.store.archive import long_lists
from tripleword.store.games import game_archiving

NEW = "Quuxy"


@pytest.fixture(params=["in Redis", "in SQLite", "in PostgreSQL"])
def anywhere(request, make_backend):
    """A backend on which `archive` leaves finished games in that place."""
    if request.param == "in PostgreSQL":
        return make_backend(archive_url=request.getfixturevalue("postgresql").new_database())
    return request.getfixturevalue("backend") if request.param == "in SQLite" else make_backend()


def without_version(text):
    """That of a tournament, or of the notifications, rises."""
    return text if '"seats"' in text else re.sub(r'"version":\d+', "", text)


def test_a_replaced_name_is_gone_from_every_reply_and_undoing_brings_it_all_back(anywhere):
    xyzzy, bo = leave_traces(anywhere)
    anywhere.archive()
    before = all_shown_to(bo)
    assert sum(NAME in each for each in before.values()) > 25

    assert replace_name(anywhere, xyzzy, NEW) == NAME
    anywhere.archive()
    for path, text in all_shown_to(bo).items():
        assert without_version(text) == without_version(before[path]).replace(NAME, NEW), path
    assert places_of(anywhere, NAME) == {f"player:{{{xyzzy.id}}}:replaced-names"}
    assert xyzzy.get("/me")["name"] == NEW and places_of(anywhere, WORDS)

    replace_name(anywhere, xyzzy, NAME, undoing=True)
    anywhere.archive()
    for path, text in all_shown_to(bo).items():
        assert without_version(text) == without_version(before[path]), path
    assert not places_of(anywhere, NEW)


def test_a_deleted_players_name_and_words_are_gone_from_the_stored_bytes(anywhere):
    xyzzy, bo = leave_traces(anywhere)
    record, unfinished = import_own_record(xyzzy), xyzzy.create(ME, {"players": [bo.id]})
    bo.post(f"{unfinished}/seats")
    xyzzy.call("PATCH", "/me", {"name": f"{NAME} II"}).expect(200)
    anywhere.archive()
    xyzzy.post(f"{unfinished}/messages", text=WORDS)
    assert len(places_of(anywhere, NAME)) > 10 and len(places_of(anywhere, WORDS)) > 3
    scores = bo.get("/players/me/record")["total"]

    xyzzy.call("DELETE", "/me").expect(204)
    anywhere.archive()
    assert places_of(anywhere, NAME) == places_of(anywhere, WORDS) == set()
    assert any("Good luck" in each and "deleted player" not in each for each in all_shown_to(bo).values())
    assert bo.get(f"{unfinished}/messages")["items"] == []
    assert [seat["players"][0]["name"] for seat in bo.get(record)["seats"]] == ["player 1", "player 2"]
    after = bo.get("/players/me/record")
    assert (
        after["opponents"][0]["name"] == "deleted player" and after["total"]["games"] == scores["games"] + 1
    )


def test_the_sqlite_file_keeps_no_copy_of_what_was_erased(backend, tmp_path):
    xyzzy, _ = leave_traces(backend)
    backend.archive()
    assert WORDS.encode() in (tmp_path / "archive.sqlite").read_bytes()
    xyzzy.call("DELETE", "/me").expect(204)
    backend.archive()
    content = (tmp_path / "archive.sqlite").read_bytes()
    assert NAME.encode() not in content and WORDS.encode() not in content


def test_a_replacement_changes_the_etag_and_the_preview_and_wakes_those_who_follow_a_game(backend):
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    over, playing = duel(bo, xyzzy), bo.create(ME, {"players": [xyzzy.id]})
    version = xyzzy.post(f"{playing}/seats")["version"]
    held, old = bo.call("GET", over).headers["ETag"], bo.get(over)
    preview = backend.app.test_client().get(over).text
    replace_name(backend, xyzzy, None)
    backend.work()

    name = f"player {xyzzy.id[:4]}"
    new = bo.call("GET", over, headers={"If-None-Match": held}).expect(200)
    assert (new["seats"][1]["players"][0]["name"], new["version"]) == (name, old["version"])
    assert [each["type"] for each in bo.get(f"{playing}/events?after={version}")["items"]] == ["renamed"]
    after = backend.app.test_client().get(over).text
    assert NAME in preview and NAME not in after and "revision=1" in after and "revision" not in preview
    (bo, xyzzy)[bo.get(playing)["turn"]].post(f"{playing}/passes")
    games, game_id = backend.service.games, playing.removeprefix("/games/")
    assert replay(games.events(game_id)) == games.load(game_id)


def test_a_replaced_name_cannot_be_taken_again_until_that_is_undone(backend):
    app = backend.player("app")
    made = app.post("/me/players", name=NAME)
    user = type(app)(backend, made["id"], made["token"])
    replace_name(backend, user, NEW)
    for caller, path in ((user, "/me"), (app, f"/me/players/{user.id}")):
        refusal = caller.call("PATCH", path, {"name": "X\u0443z zy"}).expect(422)
        assert "moderator has replaced" in refusal["detail"]
    replace_name(backend, user, NAME, undoing=True)
    for name in (NEW, NAME):
        user.call("PATCH", "/me", {"name": name}).expect(200)


def test_a_long_history_is_rewritten_in_steps_and_a_later_replacement_wins(backend, monkeypatch):
    monkeypatch.setattr("tripleword.app.names.replacing._GAMES_A_STEP", 2)
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    for number in range(7):
        duel(bo, xyzzy)
        if number == 3:
            backend.archive()
    backend.work()
    replace_name(backend, xyzzy, NEW)
    backend.work(limit=3)
    assert "table games" in places_of(backend, NEW) & places_of(backend, NAME)
    replace_name(backend, xyzzy, "Last")
    backend.archive()
    assert places_of(backend, NAME) == places_of(backend, NEW) == {f"player:{{{xyzzy.id}}}:replaced-names"}


def test_a_move_to_the_archive_that_is_overtaken_brings_no_old_name_back(backend, monkeypatch):
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    game = duel(bo, xyzzy)
    xyzzy.post(f"{game}/messages", text=WORDS)
    service, write = backend.service, backend.service.archive.write
    stale = game_archiving._read(backend.redis, [game.removeprefix("/games/")])

    def delete_first(work):
        monkeypatch.undo()
        xyzzy.call("DELETE", "/me").expect(204)
        backend.work()
        return write(work)

    monkeypatch.setattr(service.archive, "write", delete_first)
    long_lists.move_due(backend.redis, service.archive, service.now())
    backend.archive()
    write(lambda connection, number: archived.put(connection, number, stale))
    assert places_of(backend, NAME) == places_of(backend, WORDS) == set()


def test_a_deletion_is_finished_once_the_archive_is_back(backend, tmp_path):
    xyzzy = backend.player(NAME)
    duel(backend.player("bo"), xyzzy)
    backend.archive()
    with SqliteSlips(tmp_path / "archive.sqlite").replaced_by("nothing"):
        xyzzy.call("DELETE", "/me").expect(204)
        backend.work()
    assert places_of(backend, NAME)
    backend.wait(60)
    backend.work()
    assert not places_of(backend, NAME)


def test_a_running_tournament_plays_on_under_the_new_name_and_tells_namesakes_apart(backend):
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    event, _ = organise(backend, xyzzy, bo, games_per_pairing=4, games_at_once=1)
    backend.work()
    resign_all(backend, bo)
    replace_name(backend, xyzzy, "bo")
    for _ in range(4):
        backend.work()
        resign_all(backend, bo)
    assert sorted(row["name"] for row in bo.get(event)["standings"]) == ["bo (1)", "bo (2)"]
    assert bo.get(event)["games_played"] == 4 and len(places_of(backend, NAME)) == 1


@pytest.mark.parametrize("name", ["a", "v", "win", r"\1 (.*"])
def test_only_the_name_changes_in_a_ruling(name):
    text = "{0} v bo in round 2 counts as a win for {0} by 50. Reason: a win v a loss"
    assert in_tournaments._reworded({name}, r"\g<0>", text.format(name)) == text.format(r"\g<0>")


def test_a_title_is_replaced_and_its_organiser_cannot_put_it_back(backend):
    event, organiser = organise(backend, start=False, name=WORDS)
    record = import_own_record(organiser)
    backend.archive()
    service, event_id, game_id = backend.service, event.rpartition("/")[2], record.rpartition("/")[2]

    transaction = service.transaction()
    assert in_tournaments.stage_title(service, transaction, event_id, "Open") == WORDS
    assert in_games.stage_title(service, transaction, game_id, "A game") == f"{NAME} at the club"
    transaction.commit()
    assert (organiser.get(event)["name"], organiser.get(record)["title"]) == ("Open", "A game")
    assert b"#title A game" in organiser.call("GET", f"{record}/gcg").data
    organiser.call("PATCH", event, {"name": WORDS}).expect(403, "forbidden")
    organiser.call("PATCH", event, {"name": "Open", "description": "At eight"}).expect(200)

    transaction = service.transaction()
    in_tournaments.stage_title(service, transaction, event_id, WORDS, undoing=True)
    transaction.commit()
    assert organiser.get(event)["name"] == WORDS
    organiser.call("PATCH", event, {"name": "Closed"}).expect(200)


def test_an_invitation_to_a_tournament_takes_its_organisers_new_name(backend):
    organiser, guest = backend.player(NAME), backend.player()
    event = organiser.post("/tournaments", name="Open", format="round_robin")["id"]
    organiser.call("PUT", f"/tournaments/{event}/invitations/{guest.id}").expect(200)
    replace_name(backend, organiser, "Quuxy")
    backend.work()
    assert [each["text"] for each in guest.get("/me/notifications")["items"]] == [
        "Quuxy invites you to enter."
    ]
    assert NAME not in str(guest.get("/me/data"))


def test_a_deleted_players_metadata_is_gone_from_every_game(backend):
    xyzzy, bo, own = backend.player(), backend.player("bo"), {"metadata": {"room": WORDS}}
    seated, hosted = xyzzy.create(ME, **own), xyzzy.create({"players": [bo.id]}, **own)
    bo.post(f"{hosted}/seats")
    xyzzy.post(f"{seated}/resignations")
    bo.post(f"{hosted}/resignations")
    backend.archive()
    paired = f"/games/{bo.post('/seeks', metadata={'room': 'kept'})['id']}"
    assert xyzzy.post("/seeks", **own)["status"] == "playing" and places_of(backend, WORDS)
    bo.post(f"{paired}/resignations")
    bo.post(f"{paired}/rematch")
    xyzzy.call("DELETE", "/me").expect(204)
    backend.archive()
    assert places_of(backend, WORDS) == set()
    assert bo.get(paired)["metadata"] == {"room": "kept"}
