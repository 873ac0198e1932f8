import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from threading import Barrier

import pytest

from tests.support.backend import EMPTY, Caller
from tests.support.remote import Remote
from tripleword.api.resources import events
from tripleword.app.games import seeks
from tripleword.app.presence import ONLINE_LEASE
from tripleword.rules.clock import SECOND
from tripleword.store.accounts import ratings
from tripleword.store.moderation import sanctions
from tripleword.tournaments.ratings import GameOutcome, Kind, Rating, RatingChange

BLITZ, DAILY = {"bank_seconds": 180, "increment_seconds": 5}, {"move_seconds": 86400}
LEASE = ONLINE_LEASE / SECOND


def set_rating(service, player_id, points):
    transaction = service.transaction()
    change = RatingChange(None, 0, points, 100, 0, GameOutcome.WIN, 0, ())
    ratings.write(transaction, Rating(player_id, "rated", Kind.PERSON, points, 100, games=20), change)
    transaction.commit()


def rated(backend, points, **options):
    player = backend.player(**options)
    set_rating(backend.service, player.id, points)
    return player


def waits(player, **body):
    """The path of a seek that finds nobody."""
    player.backend.wait(0.002)
    return "/games/" + player.call("POST", "/seeks", body).expect(201)["id"]


def pairs(player, **body):
    return "/games/" + player.call("POST", "/seeks", body).expect(200)["id"]


def user_of(app, name="user"):
    made = app.post("/me/players", name=name)
    return Caller(app.backend, made["id"], made["token"])


def test_a_seek_waits_as_an_open_game_until_another_with_its_settings_starts_it(backend):
    ada, bob = backend.player("ada"), backend.player("bob")
    game = waits(ada, clock=BLITZ, rated=True, min_rating=1400)
    [listed] = bob.get("/games?open=true")["items"]
    assert listed["seek"] == {"min_rating": 1400, "max_rating": None, "bots": False, "lapses": True}
    assert pairs(bob, clock=BLITZ, rated=True, lexicon="english", rules={"preset": "classic"}) == game
    started = ada.get(game)
    assert (started["status"], started["rated"], started["assistance"]) == ("playing", True, False)
    assert [seat["players"][0]["name"] for seat in started["seats"]] == ["ada", "bob"]
    assert bob.get("/games?open=true")["items"] == []
    assert [key for key in backend.redis.keys("seeks:*") if backend.redis.ttl(key) < 0] == []
    ada.post(f"{game}/resignations")
    assert ada.post(f"{game}/rematch")["seek"] is None


def test_seeks_that_differ_in_any_setting_are_not_paired(backend):
    differing = [
        {},
        {"clock": BLITZ},
        {"clock": BLITZ | {"increment_seconds": 4}},
        {"rated": True},
        {"private": True},
        {"assistance": True},
        {"rules": {"challenge": "double"}},
        {"layout": "super"},
        {"seed": 1},
        {"seed": 2},
        {"position": f"{EMPTY} A/B 0/0 0"},
        {"position": f"{EMPTY} B/A 0/0 0"},
    ]
    games = [waits(backend.player(), **settings) for settings in differing]
    assert [pairs(backend.player(), **settings) for settings in differing[::-1]] == games[::-1]


def test_a_seek_with_a_seed_is_marked_and_is_never_rated(backend):
    ada, bob = backend.player(), backend.player()
    waits(ada, seed=7, rated=True)
    game = bob.get(pairs(bob, seed=7, rated=True))
    assert (game["prearranged"], game["rated"]) == (True, False)


def test_each_seek_is_paired_with_the_oldest_that_a_search_of_them_all_would_find(backend):
    chance, waiting, paired = random.Random(5), [], 0
    edges = [0, 1279, 1280, 1499, 1500, 1501, 1535, 1536, 1791, 2048, 4000]

    def accepts(one, other):
        low, high = one["body"].get("min_rating", 0), one["body"].get("max_rating", 9999)
        return low <= other["rating"] <= high and (one["body"].get("bots", one["bot"]) or not other["bot"])

    for _ in range(150):
        low, high = sorted(chance.choices([*edges, 9999], k=2))
        asked = {"min_rating": low, "max_rating": high, "bots": chance.random() < 0.5}
        body = {name: value for name, value in asked.items() if chance.random() < 0.85}
        new = {"rating": chance.choice(edges), "bot": chance.random() < 0.3, "body": body}
        player = rated(backend, new["rating"] + 0.4, bot=new["bot"])
        if oldest := next((each for each in waiting if accepts(each, new) and accepts(new, each)), None):
            assert pairs(player, **body) == oldest["game"]
            waiting.remove(oldest)
            paired += 1
        else:
            waiting.append(new | {"game": waits(player, **body)})
    assert paired > 20 and len(waiting) > 10


def test_a_search_reads_no_seek_that_does_not_match(backend, monkeypatch):
    for number in range(20):
        waits(rated(backend, 1000 + number), min_rating=1501)
        waits(rated(backend, 1399 - number), max_rating=1500, min_rating=1500)
    wanted, newcomer, read = waits(rated(backend, 1400), min_rating=1500), backend.player(), []
    load = seeks.games.load
    monkeypatch.setattr(seeks.games, "load", lambda redis, game: read.append(game) or load(redis, game))
    assert pairs(newcomer, min_rating=1400) == wanted and [f"/games/{each}" for each in read] == [wanted]


def test_a_seek_is_not_paired_with_one_whose_owner_has_since_left_its_range(backend):
    ada = backend.player()
    waits(ada)
    set_rating(backend.service, ada.id, 1700)
    waits(backend.player(), max_rating=1600)


def test_ones_own_seeks_and_blocks_either_way_are_passed_over(backend):
    ada, pest, wary, app, other = (backend.player() for _ in range(5))
    user = user_of(app)
    for blocker, blocked in ((ada, pest), (ada, app), (wary, ada)):
        blocker.call("PUT", f"/me/blocks/{blocked.id}").expect(204)
    set_rating(backend.service, ada.id, 2000)
    for player in (pest, wary, user):
        game = waits(player, min_rating=2000)
        assert ada.refused(f"{game}/seats") == "blocked"
    own = [waits(ada), waits(ada)]
    assert ada.refused(f"{own[0]}/seats") == "not_your_seat"
    assert pairs(other) == own[0]


def test_an_apps_players_meet_each_other_only_in_unrated_seeks(backend):
    app = backend.player()
    one, two = user_of(app), user_of(app)
    game = waits(one, rated=True)
    for player in (two, app):
        waits(player, rated=True)
        assert player.refused(f"{game}/seats") == "not_your_seat"
    assert waits(one) == pairs(two)


def test_the_seat_of_a_seek_is_refused_to_whoever_it_would_not_be_paired_with(backend):
    game = waits(backend.player(), min_rating=1450.4, max_rating=1550)
    outside = [rated(backend, 1449), rated(backend, 1551), backend.player(bot=True)]
    assert [
        each.call("POST", f"{game}/seats").expect(403, "not_your_seat")["detail"] for each in outside
    ] == [
        "This game is for ratings of 1450 or more, and yours is 1449.",
        "This game is for ratings of 1550 or less, and yours is 1551.",
        "This game is not open to bots.",
    ]
    assert rated(backend, 1450).post(f"{game}/seats")["status"] == "playing"


@pytest.mark.parametrize(
    "body",
    [
        {"seats": [{}, {}]},
        {"min_rating": 1600, "max_rating": 1500},
        {"min_rating": -1},
        {"rated": True, "assistance": True},
        {"lexicon": "martian"},
        {"position": f"{EMPTY} A/B/C 0/0/0 0"},
    ],
)
def test_a_seek_that_makes_no_sense_is_refused(backend, body):
    ada = backend.player()
    ada.call("POST", "/seeks", body).expect(422, "invalid_request")
    assert ada.get("/me/games")["items"] == []


def test_a_repeat_gets_its_first_outcome_and_pairs_nobody_else(backend):
    ada, bob, key = backend.player(), backend.player(), {"Idempotency-Key": "once"}
    first, second = ada.call("POST", "/seeks", {}, key).expect(201), waits(ada)
    paired = bob.call("POST", "/seeks", {}, key).expect(200)
    assert bob.call("POST", "/seeks", {}, key).expect(200) == paired
    assert ada.call("POST", "/seeks", {}, key).expect(201) == first
    assert ada.get(second)["status"] == "waiting" and len(ada.get("/me/games")["items"]) == 2


def test_a_timed_seek_lapses_when_its_owner_goes_away_and_one_by_the_day_stays(backend):
    ada = backend.player()
    games = [waits(ada, clock=clock) for clock in (BLITZ, DAILY, None)]
    watcher = Caller(backend, ada.id, ada.post("/me/tokens", scope="read")["token"])
    backend.wait(LEASE - 1)
    watcher.get(games[0])  # a token that could not play the game
    backend.wait(2)
    backend.work()
    lapsed, *kept = map(backend.visitor.get, games)
    assert lapsed["result"]["reason"] == "abandoned" and [each["status"] for each in kept] == ["waiting"] * 2
    assert pairs(backend.player(), clock=DAILY) == games[1]


@pytest.mark.parametrize(
    "poll", ["{game}", "{game}?version=1", "{game}/events", "/me/games", "/me/notifications"]
)
def test_any_poll_keeps_a_timed_seek_waiting(backend, poll):
    ada = backend.player()
    game = waits(ada, clock=BLITZ)
    for _ in range(3):
        backend.wait(LEASE * 0.6)
        ada.get(poll.format(game=game))
        backend.work()
    assert backend.visitor.get(game)["status"] == "waiting"
    backend.wait(LEASE + 1)
    backend.work()
    assert backend.visitor.get(game)["status"] == "over"


def test_a_stream_keeps_a_timed_seek_waiting(backend, monkeypatch):
    monkeypatch.setattr(events, "_KEEP_ALIVE", 0)
    ada = backend.player()
    game = waits(ada, clock=BLITZ)
    headers = {"Authorization": f"Bearer {ada.token}", "Accept": "text/event-stream"}
    with backend.app.test_client().get(f"/v1{game}/events", headers=headers) as stream:
        for _ in islice(stream.response, 5):
            backend.wait(LEASE * 0.4)
            backend.work()
    assert backend.visitor.get(game)["status"] == "waiting"


def test_a_poll_keeps_its_player_online_for_all_of_its_wait(backend):
    ada = backend.player()
    game = waits(ada, clock=BLITZ)
    ada.get(f"{game}?after=0&wait=60")
    backend.wait(59 + LEASE - 10)
    backend.work()
    assert pairs(backend.player(), clock=BLITZ) == game


@pytest.mark.parametrize("how", ["away", "deleted", "suspended"])
def test_nobody_is_seated_with_an_owner_who_has_gone_though_no_worker_has_noticed(backend, how):
    ada, bob = backend.player(), backend.player()
    game = waits(ada, clock=BLITZ)
    if how == "away":
        backend.wait(LEASE + 1)
    elif how == "deleted":
        ada.call("DELETE", "/me").expect(204)
    else:
        transaction, kind = backend.service.transaction(), sanctions.Kind.SUSPENSION
        sanctions.write(transaction, ada.id, kind, sanctions.Sanction(kind, ada.id, "Abuse", 0, None, None))
        transaction.commit()
    assert bob.refused(f"{game}/seats") == "game_over"
    waits(bob, clock=BLITZ)
    assert bob.get(game)["status"] == "over"


def test_an_opponent_who_never_turns_up_gives_nobody_a_rated_win(backend):
    ada, bob = backend.player(), backend.player()
    game = waits(ada, clock=BLITZ, rated=True)
    pairs(bob, clock=BLITZ, rated=True)
    (ada, bob)[ada.get(game)["turn"]].post(f"{game}/passes")
    backend.wait(200)
    backend.work()
    assert (
        ada.get(game)["result"]["reason"] == "abandoned"
        and backend.visitor.get("/leaderboard")["items"] == []
    )


def check_each_is_paired_once(racers, replies):
    assert Counter(reply.status for reply in replies) == {200: len(racers) // 2, 201: len(racers) // 2}
    for racer, reply in zip(racers, replies, strict=True):
        [game] = racer.get("/me/games")["items"]
        assert (game["id"], game["status"], len(game["my_seats"])) == (reply.body["id"], "playing", 1)


def race(racers, body):
    start = Barrier(len(racers))

    def run(racer):
        start.wait()
        return racer.call("POST", "/seeks", body)

    with ThreadPoolExecutor(len(racers)) as pool:
        return list(pool.map(run, racers))


def test_of_sixty_who_race_on_a_real_server_each_is_paired_once(server):
    racers = [Remote.sign_up(server.url) for _ in range(60)]
    check_each_is_paired_once(racers, race(racers, {"clock": {"move_seconds": 90001}}))


def test_seeks_that_race_from_separate_processes_are_each_paired_once(backend, monkeypatch):
    class Unshared(dict):
        def setdefault(self, pool, queue):
            return queue

    monkeypatch.setattr(seeks, "_pools", Unshared())
    racers = [backend.player() for _ in range(16)]
    check_each_is_paired_once(racers, race(racers, {}))


def test_two_seeks_that_have_both_found_nobody_do_not_both_wait(backend, monkeypatch):
    ada, bob, stage, between = backend.player(), backend.player(), seeks.saving.stage, []

    def stage_after_the_other(*arguments):
        monkeypatch.setattr(seeks.saving, "stage", stage)
        seeks._pools.clear()  # as if it were in another process
        with ThreadPoolExecutor() as pool:
            between.append(pool.submit(waits, bob).result())
        stage(*arguments)

    monkeypatch.setattr(seeks.saving, "stage", stage_after_the_other)
    assert [pairs(ada)] == between


def test_each_seeker_and_their_app_keep_their_own_metadata_and_see_no_other(backend):
    ada, app = backend.player(), backend.player()
    user = user_of(app)
    game = waits(ada, metadata={"channel": "hers"})
    assert user.call("POST", "/seeks", {"metadata": {"channel": "his"}}).expect(200)["metadata"] == {
        "channel": "his"
    }
    ada.post(f"{game}/resignations")
    shown = [each.get(game)["metadata"] for each in (ada, user, backend.visitor)]
    assert shown == [{"channel": "hers"}, {"channel": "his"}, None]
    assert [each["metadata"] for each in app.get("/me/players/games")["items"]] == [{"channel": "his"}]
    assert "channel" not in str(ada.get(f"{game}/events"))
