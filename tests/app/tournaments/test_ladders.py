import pytest

from tests.support.backend import Caller
from tests.tournaments.events import everything, live_games, organise, put, resign_all, standing
from tripleword.app import charges
from tripleword.app.tournaments import director, ladders, organising, pruning
from tripleword.app.tournaments.organising import TournamentRequest
from tripleword.rules.seats import Player
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.schedule import TIMERS
from tripleword.store.tournaments import tournament_games
from tripleword.tournaments.ladder import rating
from tripleword.tournaments.plan import Format, Plan

QUICK = {"format": "ladder", "clock": {"move_seconds": 5}}


def in_hand(backend, path):
    """The games being played, asked for by nobody, so that nobody is seen to be online."""
    return everything(backend.visitor, f"{path}/games?status=playing")


def test_an_idle_ladder_has_no_task_and_no_timer_once_its_levels_have_settled(backend, monkeypatch):
    monkeypatch.setattr(rating, "SETTLING_GAMES", 10)
    path, _ = organise(backend, computers=["greedy", "strong", "expert"], **QUICK)
    backend.work()
    found = backend.visitor.get(path)
    assert (found["status"], found["games_playing"]) == ("running", 0)
    assert 10 <= found["games_played"] < 20  # those under way when the level settles are played out
    rows = {row["name"]: row for row in found["standings"]}
    assert {row["elo_error"] for row in rows.values()} == {0}
    assert (rows["greedy"]["elo"], rows["expert"]["games"]) == (1500, 0)
    assert backend.redis.zcard(TIMERS) == 0


def test_entrants_join_and_leave_at_any_time_and_keep_their_record(backend):
    path, _ = organise(backend, games_at_once=1, **QUICK)
    ada, bob = backend.player("ada", bot=True), backend.player("bob", bot=True)
    for player in (ada, bob):
        player.post(f"{path}/entrants")
        backend.work()
    bob.call("DELETE", f"{path}/entrants/me").expect(200)
    backend.work()
    assert len(live_games(bob)) == 1  # it may still be played out
    resign_all(backend, ada)
    assert [(row["name"], row["wins"]) for row in ada.get(path)["standings"]] == [("ada", 0), ("bob", 1)]
    assert live_games(ada) == []
    assert bob.post(f"{path}/entrants")["standings"][0]["name"] == "bob"
    backend.work()
    assert len(live_games(ada)) == 1


def test_a_bot_that_goes_away_is_rested_with_no_loss_and_resumes_when_it_asks_again(backend):
    bot = backend.player("bot", bot=True)
    path, _ = organise(backend, bot, computers=["greedy"], rated=True, **QUICK)
    backend.work()
    assert len(in_hand(backend, path)) == 4
    for _ in range(3):
        backend.wait(6)
        backend.work()
    row = standing(backend, path, bot.id)
    assert (row["resting"], row["games"], in_hand(backend, path)) == (True, 0, [])
    assert backend.visitor.get(f"/ratings/{bot.id}")["games"] == backend.redis.zcard(TIMERS) == 0
    ended = everything(backend.visitor, "/games?status=over")
    assert [each["result"]["reason"] for each in ended] == ["abandoned"] * 4
    assert backend.visitor.get(f"/players/{bot.id}/record")["total"]["games"] == 0

    bot.get("/me/games")
    backend.work()
    assert (standing(backend, path, bot.id)["resting"], len(in_hand(backend, path))) == (False, 4)


def test_a_token_that_cannot_play_does_not_bring_its_player_online(backend):
    bot = backend.player("bot", bot=True)
    path, _ = organise(backend, bot, computers=["greedy"], **QUICK)
    backend.wait(61)
    for scope, games in (("read", 0), ("play", 4)):
        limited = Caller(backend, bot.id, bot.post("/me/tokens", scope=scope)["token"])
        limited.get("/me/games")
        limited.get(path)
        backend.work()
        assert len(in_hand(backend, path)) == games


def test_a_game_that_was_walked_away_from_is_lost(backend):
    ada = backend.player()
    path, _ = organise(backend, ada, computers=["greedy"], max_timeouts=1, **QUICK)
    backend.work()
    ada.post(f"/games/{live_games(ada)[0]['id']}/passes")
    backend.work()
    backend.wait(6)
    backend.work()
    row = standing(backend, path, ada.id)
    assert (row["losses"], row["resting"], row["withdrawn"]) == (1, True, False)


def test_nobody_is_paired_who_has_gone_quiet_or_is_on_a_break(backend):
    ada, bob, cy = (backend.player(name, bot=True) for name in ("ada", "bob", "cy"))
    path, _ = organise(backend, ada, games_at_once=1, **QUICK)
    backend.work()
    backend.wait(61)
    backend.work()
    bob.post(f"{path}/entrants")
    put(bob, f"{path}/entrants/me/break")
    cy.post(f"{path}/entrants")
    bob.get("/me/games")
    backend.work()
    assert [row["resting"] for row in cy.get(path)["standings"]] == [True, True, False]
    assert in_hand(backend, path) == []
    ada.get(path)
    backend.work()
    assert [sorted(each["names"]) for each in in_hand(backend, path)] == [["ada", "cy"]]


def test_a_new_process_carries_the_ladder_on(backend, make_backend):
    bot = backend.player("bot", bot=True)
    path, _ = organise(backend, bot, computers=["greedy"], games_at_once=1, format="ladder")
    backend.work()
    bot.post(f"/games/{live_games(bot)[0]['id']}/resignations")
    restarted = make_backend()
    restarted.work()
    assert (bot.get(path)["games_played"], len(live_games(bot))) == (1, 1)


def test_only_the_latest_results_are_kept_and_a_cursor_keeps_its_place(backend, monkeypatch):
    monkeypatch.setattr(tournament_games, "LADDER_KEEPS", 8)
    monkeypatch.setattr(tournament_games, "LADDER_KEEPS_EACH", 3)
    bot = backend.player("bot", bot=True)
    path, _ = organise(backend, bot, computers=["greedy"], format="ladder")
    backend.work()
    resign_all(backend, bot)
    resign_all(backend, bot)
    eight, first = everything(bot, f"{path}/games"), bot.get(f"{path}/games?limit=6")
    resign_all(backend, bot)
    kept = everything(bot, f"{path}/games")
    assert (len(kept), kept[:4], bot.get(path)["games_played"]) == (8, eight[4:], 12)
    assert bot.get(f"{path}/games?cursor={first['next']}")["items"] == kept[2:]
    assert everything(bot, f"{path}/games?order=newest") == kept[::-1]
    assert everything(bot, f"{path}/games?entrant=me") == kept[-3:]


def test_a_full_ladder_gives_a_newcomer_the_place_of_one_who_left_but_not_back_to_one_removed(backend):
    ada, bob, cy = (backend.player(name) for name in ("ada", "bob", "cy"))
    path, organiser = organise(backend, ada, bob, max_entrants=2, format="ladder")
    backend.work()
    assert cy.refused(f"{path}/entrants") == "tournament_full"
    organiser.call("DELETE", f"{path}/entrants/{bob.id}").expect(200)
    assert bob.refused(f"{path}/entrants") == "forbidden"
    assert cy.refused(f"{path}/entrants") == "tournament_full"  # bob is still playing
    resign_all(backend, bob)
    assert [row["name"] for row in cy.post(f"{path}/entrants")["standings"]] == ["ada", "cy"]
    assert backend.redis.keys(f"tournament:*{bob.id}") == []
    assert cy.get(path)["games_played"] == 1
    cy.call("DELETE", f"{path}/entrants/me").expect(200)
    assert bob.refused(f"{path}/entrants") == "forbidden"


def test_one_who_is_removed_before_a_ladder_starts_cannot_enter_again_but_one_who_left_can(backend):
    ada, bob = backend.player("ada"), backend.player("bob")
    path, organiser = organise(backend, ada, bob, format="ladder", start=False)
    organiser.call("DELETE", f"{path}/entrants/{ada.id}").expect(200)
    bob.call("DELETE", f"{path}/entrants/me").expect(200)
    assert ada.refused(f"{path}/entrants") == "forbidden"
    bob.post(f"{path}/entrants")


@pytest.mark.parametrize("archived", [False, True])
def test_a_ladder_that_keeps_only_its_latest_games_stops_growing(
    make_backend, tmp_path, monkeypatch, archived
):
    backend = make_backend(archive_url=sqlite_url(tmp_path / "archive.sqlite"))
    monkeypatch.setattr(pruning, "_BATCH", 3)
    bot = backend.player("bot", bot=True)
    request = TournamentRequest(
        plan=Plan(format=Format.LADDER, keep_games=6), computers=["greedy"], rated=True
    )
    path = "/tournaments/" + organising.create(backend.service, Player(bot.id, "bot", True), request)
    assert bot.post(f"{path}/entrants")["keep_games"] == 6
    bot.post(f"{path}/start")
    backend.work()
    used = []
    for _ in range(6):
        resign_all(backend, bot)
        if archived:
            backend.archive()
        used.append(backend.redis.zscore("storage", bot.id))
    kept = {each["id"] for each in everything(bot, "/me/games?status=over")}
    assert kept == {each["game"] for each in everything(bot, f"{path}/games")} and len(kept) == 6
    assert (bot.get(path)["games_played"], bot.get("/ratings/me")["games"]) == (24, 24)
    assert used[-1] - used[-2] < charges.TYPICAL_GAME  # for four games, which leave only their ratings


def test_a_game_is_not_deleted_before_it_is_rated(backend):
    bot = backend.player("bot", bot=True)
    request = TournamentRequest(
        plan=Plan(format=Format.LADDER, keep_games=1), computers=["greedy"], rated=True
    )
    tournament_id = organising.create(backend.service, Player(bot.id, "bot", True), request)
    for step in ("entrants", "start"):
        bot.post(f"/tournaments/{tournament_id}/{step}")
    backend.work()
    for game in live_games(bot):
        bot.post(f"/games/{game['id']}/resignations")
    director.direct(backend.service, tournament_id, 1)
    pruning.prune(backend.service, tournament_id, 1)
    backend.work()
    assert (bot.get("/ratings/me")["games"], len(everything(bot, "/me/games?status=over"))) == (4, 1)


def test_only_a_ladder_deletes_games_and_those_that_it_keeps_must_fit_the_quota(make_backend):
    ada = make_backend(rate_limit="on", storage_quota=1).player()
    assert ada.refused("/tournaments", format="swiss", keep_games=100) == "invalid_request"
    assert ada.refused("/tournaments", format="ladder", keep_games=1000) == "rate_limited"
    assert ada.post("/tournaments", format="ladder", keep_games=100)["keep_games"] == 100
    assert ada.post("/tournaments", format="ladder")["keep_games"] is None


def test_a_ladder_warns_well_before_its_organisers_storage_is_full(make_backend):
    backend = make_backend(rate_limit="on", storage_quota=10)
    bot = backend.player("bot", bot=True)
    path, organiser = organise(
        backend, bot, computers=["greedy"], games_at_once=1, format="ladder", full_quota=True
    )
    backend.work()
    for megabytes, low in ((7.8, False), (8.1, True), (7.8, True), (7, False)):
        backend.redis.zadd("storage", {organiser.id: megabytes * 10**6})
        resign_all(backend, bot)
        assert (bot.get(path)["storage_low"], len(live_games(bot))) == (low, 1)
    [warning] = organiser.get("/me/notifications")["items"]
    assert "nearly full" in warning["text"]


@pytest.mark.parametrize("quota", ["games_a_day", "storage"])
def test_a_ladder_waits_while_its_organiser_is_over_a_quota(make_backend, monkeypatch, quota):
    backend = make_backend(rate_limit="on", storage_quota=1)
    bot = backend.player("bot", bot=True)
    path, organiser = organise(backend, bot, computers=["greedy"], games_at_once=1, format="ladder")
    backend.work()
    with monkeypatch.context() as patch:
        if quota == "storage":
            backend.redis.zincrby("storage", 10**6, organiser.id)
        else:
            patch.setattr(organising, "QUOTA_GAMES_A_DAY", 1)
        resign_all(backend, bot)
        resign_all(backend, bot)
        assert (bot.get(path)["stalled"], live_games(bot)) == (quota, [])
    backend.redis.zrem("storage", organiser.id)
    backend.wait(61)
    bot.get(path)
    backend.work()
    assert (bot.get(path)["stalled"], len(live_games(bot))) == (None, 1)


def test_a_player_is_on_only_so_many_ladders(make_backend, monkeypatch):
    monkeypatch.setattr(ladders, "QUOTA_LADDERS", 1)
    backend = make_backend(rate_limit="on")
    ada = backend.player()
    (first, organiser), (second, _) = organise(backend, ada, ada, **QUICK), organise(backend, **QUICK)
    assert ada.refused(f"{second}/entrants") == "rate_limited"
    organiser.call("DELETE", first).expect(200)
    ada.post(f"{second}/entrants")


def opponents(backend, path):
    return sorted(sorted(each["names"]) for each in in_hand(backend, path))


def wait_online(backend, path, seconds, *players):
    for _ in range(0, seconds, 20):
        backend.wait(20)
        for player in players:
            player.get(path)
        backend.work()


SLOW = {"format": "ladder", "computers": ["greedy"], "clock": {"move_seconds": 3600}}


def test_a_person_gets_one_game_each_time_that_they_say_they_are_ready(backend):
    ada = backend.player()
    path, _ = organise(backend, ada, games_at_once=4, **SLOW)
    backend.work()
    ada.post(f"{path}/entrants")  # a second tap, which arrives once the game has begun
    backend.work()
    assert len(live_games(ada)) == 1
    resign_all(backend, ada)
    for page in (path, "/me/games"):
        ada.get(page)
        backend.work()
    row = standing(backend, path, ada.id)
    assert (row["ready"], row["resting"], live_games(ada)) == (False, True, [])
    ada.post(f"{path}/entrants")
    backend.work()
    assert len(live_games(ada)) == 1


@pytest.mark.parametrize("how", ["break", "leaves the page", "leaves the room"])
def test_a_person_who_was_ready_but_has_gone_is_not_paired(backend, how):
    ada, bob = backend.player("ada"), backend.player("bob")
    path, _ = organise(backend, ada, format="ladder")
    backend.work()
    assert standing(backend, path, ada.id)["ready"]
    if how == "break":
        put(ada, f"{path}/entrants/me/break")
    elif how == "leaves the page":
        wait_online(backend, path, 80)
    else:
        wait_online(backend, path, 600, ada)
    ada.get(path)
    bob.post(f"{path}/entrants")
    backend.work()
    assert (standing(backend, path, ada.id)["ready"], in_hand(backend, path)) == (False, [])


@pytest.mark.parametrize(
    ("people_only", "seconds", "opponent"), [(False, 20, "ada"), (False, 40, "greedy"), (True, 900, "ada")]
)
def test_a_person_in_a_game_is_present_and_another_waits_for_them(backend, people_only, seconds, opponent):
    ada, bob = backend.player("ada"), backend.player("bob")
    path, _ = organise(backend, ada, **SLOW)
    backend.work()
    wait_online(backend, path, 120)  # a game's own page does not poll the ladder
    assert not standing(backend, path, ada.id)["resting"]
    bob.post(f"{path}/entrants", people_only=people_only)
    wait_online(backend, path, seconds, bob)
    resign_all(backend, ada)
    ada.post(f"{path}/entrants")
    backend.work()
    assert opponents(backend, path) == [sorted(["bob", opponent])]


def test_two_people_who_are_ready_meet_each_other(backend):
    ada, bob, bot = backend.player("ada"), backend.player("bob"), backend.player("bot", bot=True)
    path, _ = organise(backend, ada, bot, bob, games_at_once=1, **SLOW)
    backend.work()
    assert opponents(backend, path) == [["ada", "bob"], ["bot", "greedy"]]
    assert bot.refused(f"{path}/entrants", people_only=True) == "invalid_request"


def test_a_ladder_that_filled_its_quota_while_it_could_not_delete_games_goes_on(make_backend, monkeypatch):
    def unavailable(*_):
        raise ArchiveUnavailable("It does not answer.")

    backend = make_backend(rate_limit="on", storage_quota=1)
    bot = backend.player("bot", bot=True)
    request = TournamentRequest(plan=Plan(format=Format.LADDER, keep_games=1), computers=["greedy"])
    path = "/tournaments/" + organising.create(backend.service, Player(bot.id, "bot", True), request)
    for step in ("entrants", "start"):
        bot.post(f"{path}/{step}")
    backend.work()
    with monkeypatch.context() as patch:
        patch.setattr(pruning, "delete_game", unavailable)
        backend.redis.zincrby("storage", 10**6, bot.id)
        resign_all(backend, bot)
    backend.redis.zadd("storage", {bot.id: 10**6})
    assert bot.get(path)["stalled"] == "storage"
    for _ in range(2):
        backend.wait(61)
        backend.work()
    assert bot.get(path)["stalled"] is None
