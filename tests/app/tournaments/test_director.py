import random
from collections import Counter
from contextlib import suppress

import pytest
from redis import ConnectionError

from tests.tournaments.events import everything, live_games, organise, standing
from tripleword.app.games import computers, results
from tripleword.app.tournaments import batches, dealing, director
from tripleword.rules.history import replay
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games


def id_of(path):
    return path.rpartition("/")[2]


def test_a_silent_entrant_loses_on_time_then_is_withdrawn_and_the_event_ends(backend):
    silent = backend.player("silent")
    path, _ = organise(backend, silent, computers=["greedy"], games_per_pairing=10, max_timeouts=2)
    for _ in range(3):
        backend.work()
        backend.wait(61)
    tournament, row = silent.get(path), standing(backend, path, silent.id)
    assert (tournament["status"], row["withdrawn"], row["games"], row["forfeits"]) == ("over", True, 10, 10)
    assert -1000 < tournament["match"]["elo"] < -tournament["match"]["elo_error"]
    reasons = [(line["reason"], bool(line["game"])) for line in everything(silent, f"{path}/games")]
    assert reasons == [("time", True)] * 2 + [("forfeit", False)] * 8


def test_illegal_moves_buy_no_time(backend):
    cheat = backend.player("cheat")
    path, _ = organise(backend, cheat, computers=["greedy"], games_per_pairing=1, clock={"move_seconds": 10})
    backend.work()
    backend.wait(8)
    assert cheat.refused(f"/games/{live_games(cheat)[0]['id']}/moves", play="8H ZZZZ") == "not_on_rack"
    backend.wait(3)
    backend.work()
    assert cheat.get(path)["status"] == "over"


@pytest.mark.parametrize(("bot", "limit", "expected"), [(False, None, 1), (True, None, 4), (True, 2, 2)])
def test_an_entrant_has_only_so_many_games_at_once(backend, bot, limit, expected):
    players = [backend.player(f"p{n}", bot) for n in range(4)]
    path, _ = organise(backend, *players, games_at_once=limit)
    backend.work()
    assert [len(live_games(player)) for player in players] == [expected] * 4
    while backend.visitor.get(path)["status"] == "running":
        assert max(len(live_games(player)) for player in players) <= expected
        player = next(player for player in players if live_games(player))
        player.post(f"/games/{live_games(player)[0]['id']}/resignations")
        backend.work()
    assert backend.visitor.get(path)["games_played"] == 12


@pytest.mark.parametrize("mirrored", [False, True])
def test_only_mirrored_games_share_a_bag_and_they_swap_seats(backend, mirrored):
    ada, bob = backend.player("ada", True), backend.player("bob", True)
    organise(backend, ada, bob, games_per_pairing=4, mirrored=mirrored)
    backend.work()
    dealt = [games.load(backend.redis, game["id"]) for game in live_games(ada)]
    racks = Counter(tuple(seat.rack for seat in game.seats) for game in dealt)
    assert sorted(racks.values()) == ([2, 2] if mirrored else [1] * 4)
    assert len({(game.terms.seed, game.seats[0].players) for game in dealt}) == 4
    assert {game["prearranged"] for game in live_games(ada)} == {mirrored}


@pytest.mark.parametrize("how", ["withdraws", "is removed"])
def test_one_who_leaves_forfeits_the_game_in_hand_and_the_rest(backend, how):
    ada = backend.player()
    path, _ = organise(backend, ada, computers=["greedy"], games_per_pairing=600)
    backend.work()
    [game] = live_games(ada)
    if how == "withdraws":
        ada.call("DELETE", f"{path}/entrants/me").expect(200)
    else:
        backend.operator.call("DELETE", f"/players/{ada.id}").expect(204)
    backend.work()
    assert backend.visitor.get(f"/games/{game['id']}")["result"]["reason"] == "forfeit"
    assert (backend.visitor.get(path)["status"], standing(backend, path, ada.id)["forfeits"]) == ("over", 600)


def test_cancelling_calls_off_the_games_in_hand_and_keeps_those_played(backend):
    ada = backend.player()
    path, organiser = organise(backend, ada, computers=["greedy", "strong"], games_per_pairing=60)
    while not backend.visitor.get("/games?status=over")["items"]:
        backend.work(1)
    stored = len(everything(ada, "/games?status=over"))
    organiser.call("DELETE", path).expect(200)
    backend.work()
    assert (ada.get(path)["status"], ada.get(path)["games_played"]) == ("cancelled", stored)
    assert [game["result"]["reason"] for game in ada.get("/me/games")["items"]] == ["cancelled"]
    assert len(everything(ada, "/games")) == stored + 1


def test_a_tournament_is_cancelled_if_it_never_starts_or_its_organiser_is_removed(backend):
    forgotten, _ = organise(backend, start=False)
    orphan, organiser = organise(backend, computers=["greedy", "strong"])
    backend.operator.call("DELETE", f"/players/{organiser.id}").expect(204)
    backend.wait(29 * 86400)
    backend.work()
    assert [backend.visitor.get(path)["status"] for path in (forgotten, orphan)] == ["open", "cancelled"]
    backend.wait(86400)
    backend.work()
    assert backend.visitor.get(forgotten)["status"] == "cancelled"


def test_a_removal_reaches_the_tournaments_that_have_not_started(backend):
    ada, spammer = backend.player(), backend.player("spammer")
    entered, _ = organise(backend, spammer, ada, start=False)
    organised, _ = organise(backend, ada, organiser=spammer, start=False)
    backend.operator.call("DELETE", f"/players/{spammer.id}").expect(204)
    backend.work()
    assert [row["entrant"] for row in ada.get(entered)["standings"]] == [ada.id]
    assert [ada.get(path)["status"] for path in (entered, organised)] == ["open", "cancelled"]


def test_an_sprt_ends_a_lopsided_match_early(make_backend):
    backend = make_backend(rate_limit="on")
    path, _ = organise(backend, computers=["strong", "beginner"], games_per_pairing=5000, sprt={"elo1": 100})
    backend.work()
    tournament = backend.visitor.get(path)
    assert (tournament["status"], tournament["match"]["sprt"]["verdict"]) == ("over", "h1")
    assert tournament["games_total"] == tournament["games_played"] < 100


def test_one_tournament_takes_only_its_share_of_the_workers(make_backend):
    backend = make_backend(rate_limit="on")
    levels = ["expert"] * 6 + ["greedy"] * 6
    organise(backend, computers=levels, games_per_pairing=50, games_at_once=32)
    backend.work(1)
    assert len(everything(backend.visitor, "/games?status=playing")) == dealing.QUOTA_SLOW_GAMES
    assert schedule.backlog(backend.redis, QueueName.BULK) == dealing.QUOTA_BATCHES


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_large_field_has_its_elo_worked_out_between_rounds_and_at_the_end(backend, monkeypatch, cancelled):
    monkeypatch.setattr(director, "_ALWAYS_ESTIMATED", 1)
    ada = backend.player()
    path, organiser = organise(backend, ada, format="swiss", rounds=2, computers=["greedy"])

    def elo_after_a_loss():
        ada.post(f"/games/{live_games(ada)[0]['id']}/resignations")
        backend.work()
        return standing(backend, path, ada.id)["elo"]

    backend.work()
    first, second, third = (elo_after_a_loss() for _ in range(3))
    assert 0 == first > second == third
    if cancelled:
        organiser.call("DELETE", path).expect(200)
        backend.work()
    assert (standing(backend, path, ada.id)["elo"] if cancelled else elo_after_a_loss()) < third


def work_despite(backend, fault):
    """A job that fails is still pending, so it is run again."""
    while True:
        with suppress(fault):
            return backend.work()


def assert_each_game_was_played_once(backend, path, count):
    lines, stored = everything(backend.visitor, f"{path}/games"), everything(backend.visitor, "/games")
    assert (backend.visitor.get(path)["status"], len(lines)) == ("over", count)
    assert sorted(line["game"] for line in lines) == sorted(game["id"] for game in stored)
    assert sum(row["games"] for row in backend.visitor.get(path)["standings"]) == 2 * count
    for line in lines:
        assert replay(games.events(backend.redis, line["game"])) == games.load(backend.redis, line["game"])


@pytest.mark.parametrize("seed", range(3))
def test_no_game_is_lost_or_doubled_when_jobs_die_around_their_commits(backend, monkeypatch, seed):
    rng, commit = random.Random(seed), Transaction.commit

    def unreliable(transaction):
        fate = rng.choice(["before", "after", "lives", "lives"])
        if fate != "before":
            commit(transaction)
        if fate != "lives":
            raise ConnectionError

    silent = backend.player("silent", bot=True)
    path, _ = organise(backend, silent, format="swiss", rounds=3, computers=["greedy"] * 4)
    monkeypatch.setattr(Transaction, "commit", unreliable)
    for _ in range(8):
        work_despite(backend, ConnectionError)
        backend.wait(61)
    assert_each_game_was_played_once(backend, path, 12)


def test_no_game_is_doubled_when_two_workers_run_the_same_job(backend, monkeypatch):
    commit, overtaking = Transaction.commit, []

    def overtaken(transaction):
        """Just before each commit, another worker does the same job from start to finish."""
        if not overtaking:
            overtaking.append(True)
            backend.work(1)
            overtaking.pop()
        commit(transaction)

    path, _ = organise(backend, format="knockout", computers=["greedy"] * 4)
    monkeypatch.setattr(Transaction, "commit", overtaken)
    backend.work()
    for line in everything(backend.visitor, f"{path}/games"):
        transaction = backend.service.transaction()
        results.report(backend.service, transaction, backend.service.games.load(line["game"]))
        transaction.commit()
    backend.work()
    assert_each_game_was_played_once(backend, path, 6)


def test_a_batch_that_runs_long_goes_to_the_back_of_the_queue(backend, monkeypatch):
    monkeypatch.setattr(batches, "_SECONDS", 0)
    path, _ = organise(backend, computers=["greedy", "strong"], games_per_pairing=5)
    while not (stored := backend.visitor.get("/games")["items"]):
        backend.work(1)
    assert len(stored) == 1
    backend.work()
    assert_each_game_was_played_once(backend, path, 5)


def test_a_batch_that_keeps_failing_is_played_a_move_at_a_time(backend, monkeypatch):
    monkeypatch.setattr(computers, "play_out", lambda *_: 1 / 0)
    path, _ = organise(backend, computers=["greedy", "strong"])
    work_despite(backend, ZeroDivisionError)
    assert_each_game_was_played_once(backend, path, 2)


def test_a_knockout_seeds_the_strongest_levels_first(backend):
    ada = backend.player()
    path, _ = organise(backend, ada, format="knockout", computers=["casual", "greedy", "strong"], start=False)
    assert [row["name"] for row in ada.get(path)["standings"]] == ["ada", "strong", "greedy", "casual"]


@pytest.mark.parametrize(
    ("people", "settings", "people_have", "bots_have"),
    [
        (1, {}, True, True),
        (2, {}, False, True),
        (2, {"assistance": True}, True, True),
        (1, {"assistance": False}, False, False),
        (1, {"assistance": False, "assist_bots": True}, False, True),
    ],
)
def test_an_entrant_has_hints_against_every_opponent_or_none(
    backend, people, settings, people_have, bots_have
):
    ada, *others = (backend.player(f"p{n}") for n in range(people))
    bot = backend.player("bot", bot=True)
    organise(backend, ada, *others, bot, computers=["greedy"], games_at_once=8, **settings)
    backend.work()
    for player, has in ((ada, people_have), (bot, bots_have)):
        statuses = [
            player.call("GET", f"/games/{each['id']}/legal-moves").status for each in live_games(player)
        ]
        assert statuses == [200 if has else 403] * 2 * (people + 1)
    assert {each["assistance"] for each in live_games(ada)} == {people_have}
