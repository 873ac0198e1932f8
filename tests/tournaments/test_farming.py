"""Simulated careers: neither losing to oneself nor organising an event ranks above beating real players."""

import random
from collections import Counter
from statistics import correlation, fmean

import pytest
from msgspec.structs import replace

from tests.tournaments.events import everything, live_games, organise, put, resign_all, standing
from tests.tournaments.test_ratings import ended
from tripleword.app.tournaments import organising
from tripleword.rules.seats import Player
from tripleword.tournaments.elo import expected_score
from tripleword.tournaments.ratings import ESTABLISHED_GAMES, MAX_MEETINGS, START, Rating, rate

IN_ORDER = {count: ended(*range(count, 0, -1)) for count in (2, 4)}


class Pool(dict):
    """Ratings by name, in one meeting period. A name that is new signs up."""

    def __init__(self):
        self.met = Counter()

    def __missing__(self, name):
        return Rating.of_player(Player(name, name))

    def play(self, *names):
        """The winner first."""
        found = rate(IN_ORDER[len(names)], [self[name] for name in names], lambda *pair: self.met[pair])
        self.update({name: rating for name, (rating, _) in zip(names, found, strict=True)})
        self.met.update((self[one].id, self[other].id) for one in names for other in names)

    def regular(self, name, rating=START):
        self[name] = replace(self[name], rating=rating, deviation=50, games=100)
        return name


def after_beating_regulars(count):
    pool = Pool()
    for number in range(count):
        pool.play("honest", pool.regular(f"regular {number}"))
    return pool["honest"].conservative


def new_accounts(pool, number):
    pool.play("farmer", f"puppet {number}")


def new_accounts_three_at_a_time(pool, number):
    pool.play("farmer", *(f"puppet {number} {seat}" for seat in range(3)))


def one_new_account(pool, number):
    pool.play("farmer", "puppet")


def one_new_account_that_wins_sometimes(pool, number):
    pool.play(*(("puppet", "farmer") if number % 10 == 3 else ("farmer", "puppet")))


def new_accounts_that_have_beaten_others(pool, number):
    for other in range(5):
        pool.play(f"puppet {number}", f"puppet {number} {other}")
    new_accounts(pool, number)


@pytest.mark.parametrize(
    "scheme",
    [
        new_accounts,
        new_accounts_three_at_a_time,
        one_new_account,
        one_new_account_that_wins_sometimes,
        new_accounts_that_have_beaten_others,
    ],
)
def test_200_wins_over_new_accounts_rank_below_one_over_an_established_player(scheme):
    pool, honest = Pool(), after_beating_regulars(1)
    for number in range(200):
        scheme(pool, number)
        assert pool["farmer"].conservative < honest


def test_200_wins_over_one_established_account_rank_no_higher_than_five_over_different_ones():
    pool = Pool()
    pool.regular("puppet")
    for _ in range(200):
        pool.play("farmer", "puppet")
    assert after_beating_regulars(MAX_MEETINGS - 1) < pool["farmer"].conservative
    assert pool["farmer"].conservative <= after_beating_regulars(MAX_MEETINGS)
    assert (pool["farmer"].games, pool["farmer"].established) == (200, False)


def test_an_established_player_neither_gains_from_a_new_account_nor_loses_to_it():
    pool = Pool()
    pool.play(pool.regular("ada", 1400), "bob")
    pool.play("cy", "ada")
    assert (pool["ada"].rating, pool["ada"].deviation, pool["ada"].games) == (1400, 50, 102)
    assert pool["bob"].rating < START < pool["cy"].rating


def test_two_newcomers_move_each_other_only_so_far():
    pool = Pool()
    for _ in range(20):
        pool.play("ada", "bob")
    assert [(each.rating, each.deviation) for each in pool.values()] == [(1600, 230), (1400, 230)]


def test_new_accounts_cannot_pump_up_a_level_for_somebody_to_beat():
    pool = Pool()
    pool["level"] = Rating.of_computer("beginner")
    for number in range(100):
        pool.play("level", f"puppet {number}")
    assert pool["level"].rating == 1600
    pool.play("ada", "level")
    assert pool["level"].rating < 1600
    for number in range(20):
        pool.play(f"newcomer {number}", "level")
    assert pool["level"].rating < 1400


def test_every_game_against_a_level_counts():
    pool = Pool()
    pool["level"] = Rating.of_computer("strong")
    for _ in range(ESTABLISHED_GAMES):
        before = pool["ada"]
        pool.play("ada", "level")
        assert pool["ada"].rating > before.rating and not before.established
    assert pool["ada"].established


def test_a_club_of_newcomers_with_no_computer_still_finds_its_true_order():
    chance, pool = random.Random(0), Pool()
    strengths = {f"member {number}": 1200 + 50 * number for number in range(13)}
    for _week in range(20):
        pool.met.clear()
        for _ in range(50):
            one, other = chance.sample(list(strengths), 2)
            wins = chance.random() < expected_score(strengths[one] - strengths[other])
            pool.play(*((one, other) if wins else (other, one)))
    ratings = [pool[name].rating for name in strengths]
    assert correlation(ratings, list(strengths.values())) > 0.95
    assert fmean(ratings) == pytest.approx(START, abs=50)
    assert not any(pool[name].provisional for name in strengths)


RATED = {"rated": True, "clock": {"move_seconds": 600}}


def record(backend, contestant):
    found = backend.visitor.get(f"/ratings/{contestant}")
    return found["wins"], found["losses"]


def test_an_organiser_who_removes_a_level_wins_the_event_and_no_rating(backend):
    farmer = backend.player("farmer")
    settings = {"computers": ["strong"], "games_per_pairing": 30, "games_at_once": 10}
    path, _ = organise(backend, farmer, organiser=farmer, **settings, **RATED)
    backend.work()
    farmer.call("DELETE", f"{path}/entrants/computer:strong").expect(200)
    backend.work()
    assert (farmer.get(path)["status"], standing(backend, path, farmer.id)["wins"]) == ("over", 30)
    assert (farmer.get("/ratings/me")["rating"], record(backend, "computer:strong")) == (START, (0, 0))

    backend.wait(601)
    backend.work()
    assert (record(backend, farmer.id), record(backend, "computer:strong")) == ((0, 10), (10, 0))
    assert standing(backend, path, farmer.id)["wins"] == 30


def award(farmer, rival, path, game):
    put(farmer, f"{path}/results/{game}", winner=farmer.id, reason="Because")


def remove_the_rival(farmer, rival, path, game):
    farmer.call("DELETE", f"{path}/entrants/{rival.id}").expect(200)


def cancel(farmer, rival, path, game):
    farmer.call("DELETE", path).expect(200)


@pytest.mark.parametrize("act", [award, remove_the_rival, cancel])
def test_an_organiser_who_is_losing_still_loses_the_rating(backend, act):
    farmer, rival = backend.player("farmer"), backend.player("rival")
    path, _ = organise(backend, farmer, rival, organiser=farmer, games_per_pairing=1, **RATED)
    backend.work()
    [game] = (each["id"] for each in live_games(farmer))
    act(farmer, rival, path, game)
    backend.work()
    decided = farmer.get(path)
    assert (decided["status"], decided["games_playing"]) == ("cancelled" if act is cancel else "over", 1)
    assert [each["awaited"] for each in everything(rival, f"{path}/games?status=playing")] == [False]
    assert rival.get(f"{path}/entrants/me/next")["game"] == game

    farmer.post(f"/games/{game}/resignations")
    backend.work()
    assert (record(backend, farmer.id), record(backend, rival.id)) == ((0, 1), (1, 0))
    assert (farmer.get(path)["standings"], farmer.get(path)["games_playing"]) == (decided["standings"], 0)


def test_rulings_cannot_bury_a_rival_under_games_until_their_clocks_run_out(backend):
    farmer, rival = backend.player("farmer"), backend.player("rival")
    path, _ = organise(backend, farmer, rival, organiser=farmer, games_per_pairing=30, **RATED)
    backend.work()
    award(farmer, rival, path, live_games(rival)[0]["id"])
    backend.work()
    assert len(live_games(rival)) == 1


def test_a_withdrawal_for_timeouts_forfeits_no_other_rated_game(backend):
    farmer, rival = backend.player("farmer", bot=True), backend.player("rival", bot=True)
    path, _ = organise(backend, farmer, rival, organiser=farmer, max_timeouts=1, **RATED)
    backend.work()
    backend.wait(300)
    [game] = everything(farmer, "/me/games?my_turn=true")
    farmer.post(f"/games/{game['id']}/passes")
    backend.wait(301)
    backend.work()
    assert standing(backend, path, rival.id)["withdrawn"]
    assert (record(backend, farmer.id), len(live_games(rival))) == ((1, 0), 1)


def test_one_who_withdraws_by_their_own_wish_forfeits_the_rating_too(backend):
    ada, bob = backend.player("ada"), backend.player("bob")
    path, _ = organise(backend, ada, bob, organiser=ada, games_per_pairing=5, **RATED)
    backend.work()
    ada.call("DELETE", f"{path}/entrants/me").expect(200)
    backend.work()
    assert (record(backend, ada.id), standing(backend, path, ada.id)["losses"]) == ((0, 1), 5)


@pytest.mark.parametrize("form", ["round_robin", "swiss", "knockout", "ladder"])
def test_whatever_an_organiser_does_the_ratings_count_the_games_as_they_were_played(backend, form):
    chance, players = random.Random(form), [backend.player(f"bot {n}", bot=True) for n in range(4)]
    path, farmer = organise(backend, *players, organiser=players[0], format=form, games_at_once=2, **RATED)
    resigned = Counter()

    def resign(player, game):
        player.post(f"/games/{game['id']}/resignations")
        resigned[player.id] += 1

    for step in range(16):
        backend.work()
        player = chance.choice(players)
        for game in live_games(player)[:1]:
            ruling = {"winner": chance.choice([player.id, None]), "reason": "Because"}
            acts = [
                ("PUT", f"{path}/results/{game['id']}", ruling),
                ("DELETE", f"{path}/entrants/{chance.choice(players[1:]).id}") if step > 5 else None,
                ("DELETE", path) if step > 10 else None,
            ]
            if act := chance.choice(acts):
                farmer.call(*act)
            else:
                resign(player, game)
    farmer.call("DELETE", path)
    backend.work()
    for player in players:
        for game in live_games(player):
            resign(player, game)
    backend.work()
    dealt = everything(farmer, "/games")
    assert {game["result"]["reason"] for game in dealt} == {"resignation"} and len(dealt) >= 4
    assert {player.id: record(backend, player.id)[1] for player in players} == {
        player.id: resigned[player.id] for player in players
    }


def test_a_cancelled_event_counts_as_running_until_its_rated_games_end(make_backend, monkeypatch):
    monkeypatch.setattr(organising, "QUOTA_RUNNING", 1)
    backend = make_backend(rate_limit="on")
    ada = backend.player()
    first, organiser = organise(backend, ada, computers=["greedy"], **RATED)
    second, _ = organise(backend, ada, computers=["greedy"], organiser=organiser, start=False)
    backend.work()
    organiser.call("DELETE", first).expect(200)
    backend.work()
    assert organiser.refused(f"{second}/start") == "rate_limited"
    resign_all(backend, ada)
    organiser.post(f"{second}/start")
