"""Who enters a tournament, who sees it, and what its organiser can change."""

import io
import re
import secrets
import zipfile
from datetime import UTC, datetime

import pytest

from tests.api.test_access import operations
from tests.support.backend import EMPTY, Caller
from tests.tournaments.events import live_games, organise, put, resign_all
from tripleword.store import migrations
from tripleword.store.accounts import storage

LADDER = {"format": "ladder", "computers": ["greedy"], "games_at_once": 1}
POSITION = f"{EMPTY} AEINRST/ 0/0 0"


def user_of(app, name="user", bot=False):
    made = app.post("/me/players", name=name, bot=bot)
    return Caller(app.backend, made["id"], made["token"])


def patch(caller, path, **changes):
    return caller.call("PATCH", path, changes)


def names(caller, path):
    return sorted(row["name"] for row in caller.get(path)["standings"] if not row["withdrawn"])


def listed(caller, path="/me/tournaments"):
    return [f"/tournaments/{each['id']}" for each in caller.get(path)["items"]]


def in_seconds(backend, seconds):
    return datetime.fromtimestamp(backend.service.now() / 1000 + seconds, UTC).isoformat()


def test_only_the_organiser_is_shown_the_code_and_only_it_admits(backend):
    path, organiser = organise(backend, start=False, entry="code")
    ada, bob, code = backend.player(), backend.player("bob"), organiser.get(path)["code"]
    assert code and ada.get(path)["code"] is ada.get("/tournaments")["items"][0]["code"] is None
    for body in ({}, {"code": "wrong"}, {"code": "naïve"}):
        ada.call("POST", f"{path}/entrants", body).expect(403, "wrong_code")
    assert ada.post(f"{path}/entrants", code=f" {code} ")["code"] is None
    ada.post(f"{path}/entrants")  # as a bot does that is restarted
    assert patch(organiser, path, new_code=True).expect(200)["code"] != code
    assert bob.refused(f"{path}/entrants", code=code) == "wrong_code"
    assert names(ada, path) == ["ada"]


def test_an_invitation_admits_and_notifies_until_it_is_taken_back(backend):
    path, organiser = organise(backend, start=False, entry="invitation")
    ada, bob = backend.player(), backend.player("bob")
    assert ada.refused(f"{path}/entrants") == "forbidden"
    ada.call("PUT", f"{path}/invitations/me").expect(403, "forbidden")
    for each in (ada, bob, bob):
        put(organiser, f"{path}/invitations/{each.id}")
    assert [each["name"] for each in organiser.get(f"{path}/invitations")["items"]] == ["ada", "bob"]
    ada.call("GET", f"{path}/invitations").expect(403, "forbidden")
    assert [each["type"] for each in bob.get("/me/notifications")["items"]] == ["tournament_invitation"]
    assert listed(bob) == [path]
    organiser.call("DELETE", f"{path}/invitations/{bob.id}").expect(200)
    assert bob.refused(f"{path}/entrants") == "forbidden"
    assert listed(bob) == bob.get("/me/notifications")["items"] == []
    ada.post(f"{path}/entrants")


def test_one_account_sends_a_player_only_so_many_invitations(make_backend):
    backend = make_backend(rate_limit="on")
    app, ada, statuses = backend.player("app"), backend.player(), []
    for _ in range(6):
        path, organiser = organise(backend, start=False, organiser=user_of(app))
        statuses.append(organiser.call("PUT", f"{path}/invitations/{ada.id}").status)
    assert statuses == [200] * 5 + [429]
    bob = backend.player("bob")
    bob.call("PUT", f"/me/blocks/{app.id}").expect(204)
    organiser.call("PUT", f"{path}/invitations/{bob.id}").expect(403, "blocked")


@pytest.mark.parametrize(("admits", "entered"), [("people", ["ada"]), ("bots", ["bot"])])
def test_a_tournament_can_be_for_people_or_for_bots(backend, admits, entered):
    path, organiser = organise(backend, start=False, admits=admits)
    statuses = [
        each.call("POST", f"{path}/entrants").status
        for each in (backend.player(), backend.player("bot", True))
    ]
    assert (sorted(statuses), names(organiser, path)) == ([201, 403], entered)


@pytest.mark.parametrize("format", ["round_robin", "ladder"])
def test_the_limit_for_an_account_counts_its_players_and_those_removed(backend, format):
    app = backend.player("app")
    first, second, third = (user_of(app, name) for name in "abc")
    path, organiser = organise(
        backend, app, first, start=format == "ladder", format=format, max_per_account=2
    )
    assert second.refused(f"{path}/entrants") == "forbidden"
    app.call("DELETE", f"{path}/entrants/me").expect(200)
    second.post(f"{path}/entrants")
    assert app.refused(f"{path}/entrants") == "forbidden"
    organiser.call("DELETE", f"{path}/entrants/{second.id}").expect(200)
    assert third.refused(f"{path}/entrants") == "forbidden"


@pytest.mark.parametrize(("format", "start"), [("swiss", False), ("ladder", False), ("ladder", True)])
def test_a_removal_sticks_until_the_organiser_invites(backend, format, start):
    ada = backend.player()
    path, organiser = organise(backend, ada, start=start, format=format)
    organiser.call("DELETE", f"{path}/entrants/{ada.id}").expect(200)
    for each in (ada, user_of(ada)):
        assert "removed you" in each.call("POST", f"{path}/entrants").expect(403, "forbidden")["detail"]
    put(organiser, f"{path}/invitations/{ada.id}")
    ada.post(f"{path}/entrants")
    organiser.call("DELETE", f"{path}/entrants/{ada.id}").expect(200)
    assert ada.refused(f"{path}/entrants") == "forbidden"


def test_no_route_shows_a_stranger_a_private_tournament(backend):
    path, organiser = organise(backend, start=False, visibility="private")
    stranger, called = backend.player(), 0
    for method, route, _ in operations():
        if "{tournament_id}" in route:
            filled = re.sub(r"{\w+}", "1", route.replace("/tournaments/{tournament_id}", path))
            reply, missing = (
                stranger.call(method, each, None if method == "GET" else {})
                for each in (filled, filled.replace(path, "/tournaments/none"))
            )
            assert reply.status >= 400 and reply.data == missing.data, route
            called += reply.status == 404
    assert called > 20
    stranger.call("POST", f"{path}/code-checks", {"code": "wrong"}).expect(404)
    code = organiser.get(path)["code"]
    assert backend.visitor.post(f"{path}/code-checks", code=code)["entry"] == "code"
    stranger.post(f"{path}/entrants", code=code)
    assert stranger.get(path)["entrant_count"] == 1
    assert organiser.refused("/tournaments", format="swiss", visibility="private", entry="open")


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_a_hidden_tournaments_games_are_for_whoever_may_see_it(make_backend, tmp_path, visibility):
    backend = make_backend(archive_url=f"sqlite:///{tmp_path}/archive")
    ada, bob, stranger = (backend.player(name) for name in ("ada", "bob", "eve"))
    settings = {"computers": ["greedy", "casual"], "games_per_pairing": 1, "entry": "invitation"}
    path, organiser = organise(backend, start=False, visibility=visibility, name="Club night", **settings)
    for each in (ada, bob):
        put(organiser, f"{path}/invitations/{each.id}")
    ada.post(f"{path}/entrants")
    organiser.post(f"{path}/start")
    backend.work()
    games = [live_games(ada)[0]["id"], organiser.get(f"{path}/games")["items"][0]["game"]]
    expected = 200 if visibility == "unlisted" else 404

    def check():
        for game in games:
            for part in ("", "?after=0&wait=1", "/events?after=0&wait=1", "/gcg", "/board.svg"):
                readers = (organiser, bob, stranger, backend.visitor)
                found = [each.call("GET", f"/games/{game}{part}").status for each in readers]
                assert found == [200, 200, expected, expected], part
        for page in (f"/games/{games[0]}", path):
            assert (b"og:title" in backend.app.test_client().get(page).data) == (expected == 200)
        for query in ("", f"?player={ada.id}", "?player=computer:greedy", f"?tournament={path[13:]}"):
            assert stranger.get(f"/games{query}")["items"] == []
        assert listed(stranger, "/tournaments") == listed(organiser, "/tournaments") == []
        assert listed(ada) == listed(organiser) == [path]

    check()
    for _ in range(2):
        resign_all(backend, ada)
    backend.archive()
    check()
    assert len(zipfile.ZipFile(io.BytesIO(bob.call("GET", f"{path}/games.zip").data)).namelist()) == 3


def test_a_hidden_tournament_hears_that_an_entrant_has_gone(backend):
    ada = backend.player()
    path, organiser = organise(backend, ada, start=False, visibility="unlisted")
    backend.operator.call("DELETE", f"/players/{ada.id}").expect(204)
    backend.work()
    assert names(organiser, path) == []


def test_the_tournaments_of_an_earlier_release_join_their_players_lists(backend):
    ada = backend.player()
    path, organiser = organise(backend, ada, start=False)
    backend.redis.delete(*backend.redis.keys("player:*:tournaments"), migrations.DONE)
    migrations.migrate(backend.redis)
    assert listed(ada) == listed(organiser) == [path]


def test_it_starts_by_itself_at_the_time_last_set(backend):
    path, organiser = organise(backend, backend.player(), start=False, computers=["greedy"])
    patch(organiser, path, starts_at=in_seconds(backend, -3600)).expect(422)
    for days in (1, 40):  # the second is later than an open tournament would otherwise last
        patch(organiser, path, starts_at=in_seconds(backend, days * 86400)).expect(200)
    for seconds, status in ((40 * 86400 - 60, "open"), (61, "running")):
        backend.wait(seconds)
        backend.work()
        assert organiser.get(path)["status"] == status
    assert organiser.get(path)["games_playing"] == 1


def test_one_that_cannot_start_on_time_stays_open_and_says_why(backend):
    path, organiser = organise(backend, start=False, starts_at=in_seconds(backend, 60))
    backend.wait(61)
    assert backend.work(50) < 50
    found = organiser.get(path)
    assert found["status"] == "open" and "two entrants" in found["start_refused"]
    assert "could not start" in organiser.get("/me/notifications")["items"][0]["text"]
    patch(organiser, path, computers=["greedy", "casual"], starts_at=in_seconds(backend, 0)).expect(200)
    backend.work()
    assert (organiser.get(path)["status"], organiser.get(path)["start_refused"]) == ("over", None)


def test_an_edit_changes_what_it_names_and_nothing_else(backend):
    ada = backend.player()
    path, organiser = organise(
        backend, ada, start=False, rules={"preset": "casual"}, clock={"move_seconds": 9}
    )
    before = organiser.get(path)
    patch(ada, path, name="Mine").expect(403, "forbidden")
    after = patch(organiser, path, description="One\r\n\r\nTwo ").expect(200)
    assert after == before | {"description": "One\n\nTwo", "version": before["version"] + 1}
    patch(organiser, path, description="\x1b[2J").expect(422)
    assert ada.get("/me/notifications")["items"] == []
    changes = {"format": "swiss", "rounds": 3, "games_per_pairing": 1, "visibility": "private", "rated": True}
    after = patch(organiser, path, computers=["greedy"], lexicon="english", **changes).expect(200)
    assert after == after | changes | {"rules": before["rules"], "clock": before["clock"], "entry": "code"}
    assert after["max_entrants"] > before["max_entrants"] and listed(ada, "/tournaments") == []
    assert "changed its settings" in ada.get("/me/notifications")["items"][0]["text"]
    organiser.post(f"{path}/start")
    backend.work()
    assert [(game["private"], game["rated"]) for game in live_games(ada)] == [(True, True)]
    patch(organiser, path, name="Late").expect(409, "tournament_started")


@pytest.mark.parametrize(
    "changes",
    [
        {"admits": "bots"},
        {"max_entrants": 2},
        {"max_per_account": 1},
        {"format": "ladder"},
        {"rated": True, "assistance": True},
        {"computers": ["nobody"]},
    ],
)
def test_an_edit_that_does_not_fit_the_field_changes_nothing(backend, changes):
    app = backend.player("app")
    path, organiser = organise(backend, app, user_of(app), start=False, computers=["greedy"])
    before = organiser.get(path)
    patch(organiser, path, **changes).expect(422, "invalid_request")
    assert organiser.get(path) == before


def test_strangers_play_on_a_ladder_only_until_half_the_quota_is_used_or_with_leave(make_backend):
    backend = make_backend(rate_limit="on", storage_quota=10)
    organiser, bot = backend.player("organiser"), backend.player("bot", bot=True)
    own = user_of(organiser, bot=True)
    backend.redis.zincrby("storage", 5 * 10**6, organiser.id)
    path, _ = organise(backend, own, organiser=organiser, **LADDER)
    backend.work()
    assert (bot.get(path)["stalled"], len(live_games(own))) == (None, 1)
    bot.post(f"{path}/entrants")
    backend.work()
    assert (bot.get(path)["stalled"], live_games(bot)) == ("strangers_share", [])
    patch(organiser, path, full_quota=True).expect(200)
    backend.work()
    assert (bot.get(path)["stalled"], len(live_games(bot))) == (None, 1)


def test_strangers_cannot_fill_the_quota_by_a_timed_start_or_by_entering_late(make_backend):
    backend = make_backend(rate_limit="on", storage_quota=1)
    bots = [backend.player(f"bot {number}", bot=True) for number in range(4)]
    settings = {"format": "swiss", "rounds": 2, "games_per_pairing": 25, "start": False}
    timed, organiser = organise(backend, *bots, starts_at=in_seconds(backend, 0), **settings)
    backend.work()
    assert "strangers" in organiser.get(timed)["start_refused"]
    organiser.post(f"{timed}/start")  # which is leave for the field that there is
    path, organiser = organise(backend, *bots[:3], **settings)
    organiser.post(f"{path}/start")
    assert bots[3].refused(f"{path}/entrants") == "tournament_full"


def test_an_entrants_long_notes_stay_on_its_own_quota(make_backend):
    backend = make_backend(rate_limit="on")
    ada, bob = backend.player(), backend.player("bob")
    rules = {"preset": "classic", "scoreless_rounds": 50}
    path, organiser = organise(backend, ada, bob, games_per_pairing=1, rules=rules)
    backend.work()
    game = f"/games/{live_games(ada)[0]['id']}"
    for _ in range(40):
        ada.post(f"{game}/passes", note=secrets.token_urlsafe(370))
        bob.post(f"{game}/passes")
    resign_all(backend, ada)
    assert organiser.get(path)["status"] == "over"
    assert storage.stored(backend.redis, ada.id) > 19_000 > storage.stored(backend.redis, organiser.id)


def test_a_block_keeps_a_player_out_but_ends_no_event_under_way(backend):
    app, organiser = backend.player("app"), backend.player("organiser")
    ada, bob = user_of(app, "ada"), backend.player("bob")
    coming, running, ladder = (
        organise(backend, ada, bob, organiser=organiser, **settings)[0]
        for settings in ({"start": False}, {}, {"format": "ladder"})
    )
    organiser.call("PUT", f"/me/blocks/{app.id}").expect(204)
    backend.work()
    assert [names(bob, each) for each in (coming, running, ladder)] == [["bob"], ["ada", "bob"], ["bob"]]
    assert ada.refused(f"{coming}/entrants") == ada.refused(f"{ladder}/entrants") == "blocked"


def test_an_entrant_gets_no_help_of_any_kind_during_a_game_that_forbids_it(backend):
    bot = backend.player("bot", bot=True)
    old = bot.create({"players": ["me"]}, {"computer": "greedy"})
    bot.post(f"{old}/resignations")
    bot.post(f"{old}/review")
    backend.work()
    asks = [
        ("POST", "/analyses", {"position": POSITION}),
        ("POST", "/positions", {"position": POSITION, "move": "8H TRAIN"}),
        ("POST", "/games", {"seats": [{"computer": "expert"}, {}], "position": POSITION}),
        ("POST", "/seeks", {"position": POSITION}),
        ("POST", f"{old}/review", {}),
        ("GET", f"{old}/review", None),
        ("GET", "/lexicons/english/search?rack=AEINRST", None),
        ("GET", "/lexicons/english/judgement?words=TRAIN", None),
        ("GET", f"{old}/definitions?words=TRAIN", None),
    ]
    organise(backend, bot, computers=["greedy"], games_per_pairing=1, allow_analysis=False)
    backend.work()
    for caller in (bot, user_of(bot)):
        for ask in asks:
            caller.call(*ask).expect(403, "assistance_off")
    assert bot.get(f"/games/{live_games(bot)[0]['id']}/legal-moves")["version"]
    resign_all(backend, bot)
    assert all(bot.call(*ask).status < 300 for ask in asks)


@pytest.mark.parametrize("rated", [True, False])
def test_a_removed_entrant_sees_a_private_tournament_only_until_their_game_is_over(backend, rated):
    app, bob, cy = (backend.player(name) for name in ("app", "bob", "cy"))
    ada = user_of(app)
    path, organiser = organise(backend, start=False, visibility="private", rated=rated)
    for each in (ada, bob, cy, backend.player("di")):
        each.post(f"{path}/entrants", code=organiser.get(path)["code"])
    organiser.post(f"{path}/start")
    backend.work()
    game, other = (f"/games/{live_games(each)[0]['id']}" for each in (ada, cy))
    other = other if other != game else f"/games/{live_games(bob)[0]['id']}"
    organiser.call("DELETE", f"{path}/entrants/{ada.id}").expect(200)
    backend.work()
    if rated:
        assert len(ada.get(f"{path}/games?status=playing&entrant=me")["items"]) == 1
        ada.post(f"{game}/resignations")
        backend.work()
    for each in (path, other):
        assert [reader.call("GET", each).status for reader in (ada, app, bob)] == [404, 404, 200]
    assert ada.get(game)["status"] == "over" and listed(ada) == []
