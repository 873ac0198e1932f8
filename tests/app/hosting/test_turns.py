import pytest

from tests.support import programs
from tests.support.hosting import hosted, submit, turns
from tests.support.programs import greedy_bot, text_bot
from tests.tournaments.events import everything, live_games, organise, standing
from tripleword.app.hosting import allowances, logs
from tripleword.app.hosting import turns as playing
from tripleword.app.worker.runner import Runner
from tripleword.sandbox.process import Sandbox
from tripleword.store.accounts import storage
from tripleword.store.core import schedule
from tripleword.store.hosting import logs as stored_logs
from tripleword.tournaments.ladder import pairing

ME = {"players": ["me"]}
OPENING = f"{'/'.join(['15'] * 15)} AEINRST/DGOOESL 0/0 0"
LITTLE = {"fuel": 10**7, "memory_mb": 32}


def seat(bot):
    return {"players": [bot.id]}


def invite(person, bot, **settings):
    """A game in which the bot is on turn."""
    return person.create(seat(bot), ME, position=OPENING, **settings)


def plays(caller, game):
    return [each["play"] for each in caller.get(f"{game}/moves?limit=100")["items"]]


def test_it_accepts_an_invitation_and_replies_and_only_its_author_reads_the_log(backend):
    bot, ada = hosted(backend), backend.player()
    assert [each["hosted"] for each in ada.get("/bots")["items"]] == [True]
    game = invite(ada, bot)
    bot.call("POST", f"{game}/passes").expect(403, "not_your_seat")
    backend.work()
    seen, [version] = ada.get(game), ada.get(f"/players/{bot.id}/versions")["items"]
    assert (seen["turn"], seen["seats"][0]["program"]["digest"]) == (1, version["digest"])
    [turn] = turns(bot, game)
    assert (turn["move"], turn["log"].strip()) == (seen["last_move"]["play"], "bot")
    assert turn["fuel"] > 0 < turn["memory"]
    for path in ("logs", f"logs/{seen['id']}"):
        ada.call("GET", f"/players/{bot.id}/{path}").expect(403)
    ada.post(f"{game}/resignations")
    assert ada.post(f"{game}/rematch")["status"] == "playing"


def test_its_author_chooses_which_invitations_it_accepts(backend):
    bot, ada = hosted(backend), backend.player()
    bot.call("PUT", "/me/availability", {"rated": False}).expect(200)
    backend.wait(86400)
    assert ada.refused("/games", seats=[ME, seat(bot)], rated=True) == "invalid_request"
    invite(ada, bot)
    bot.call("DELETE", "/me/availability").expect(204)
    submit(bot, greedy_bot("two"))
    assert ada.refused("/games", seats=[ME, seat(bot)]) == "invalid_request"
    game = ada.create(ME, {}, {})
    assert bot.post(f"{game}/seats")["seats"][1]["program"]["version"] == 2
    bot.call("DELETE", f"{game}/seats/1")
    assert ada.get(game)["seats"][1]["program"] is None


def test_three_hosted_bots_wait_for_no_challenge_window(backend):
    bot = hosted(backend)
    game = bot.create(ME, ME, ME)
    backend.work()
    assert bot.get(game)["status"] == "over"


def test_it_challenges_a_phony(backend):
    bot, ada = hosted(backend), backend.player()
    game = ada.create(ME, seat(bot), position=f"{'/'.join(['15'] * 15)} QZVJKXW/AEINRST 0/0 0")
    ada.post(f"{game}/moves", play="8H QZV")
    backend.work()
    seen = ada.get(game)
    assert (seen["turn"], seen["seats"][0]["score"]) == (0, 0) and seen["seats"][1]["score"] > 0


@pytest.mark.parametrize("clock", [{"move_seconds": 5}, {"bank_seconds": 60, "overtime_minutes": 10}])
def test_a_slow_server_costs_it_neither_the_game_nor_points(backend, clock):
    bot, ada = hosted(backend), backend.player()
    game = invite(ada, bot, clock=clock)
    backend.wait(300)
    assert backend.work(20) < 20
    seen = ada.get(game)
    assert (seen["status"], seen["turn"]) == ("playing", 1) and seen["seats"][0]["clock_seconds"] >= 0


def test_a_game_is_the_same_however_its_turns_fall_into_tasks(backend, monkeypatch):
    one, other, records = hosted(backend, "one"), hosted(backend, "other"), []
    for seconds in (60, 0):
        monkeypatch.setattr(playing, "_SECONDS", seconds)
        game = one.create(ME, seat(other), seed="same")
        assert (backend.work() < 5) == bool(seconds)
        records.append((plays(one, game), [(each["version"], each["fuel"]) for each in turns(one, game)]))
    assert records[0] == records[1] and len(records[0][0]) > 15


@pytest.mark.parametrize(
    ("name", "counted"),
    [
        ("LOOP", "timeouts"),
        ("FLOOD", "timeouts"),
        ("TRAP", "crashes"),
        ("MEMORY_HOG", "crashes"),
        ("ILLEGAL", "illegal_moves"),
    ],
)
def test_a_bad_bot_loses_its_turns_and_nothing_else(backend, name, counted):
    bad, good = hosted(backend, "bad", getattr(programs, name)), hosted(backend, "good")
    limits = {"fuel": 10**8, "memory_mb": 32}
    path, _ = organise(backend, bad, good, admits="hosted", hosting=limits, games_per_pairing=1)
    backend.work()
    [line] = everything(bad, f"{path}/games")
    logged = turns(bad, line["game"])
    assert line["winner"] == good.id and standing(backend, path, bad.id)[counted] == len(logged)
    assert all(each["error"] and each["memory"] <= 32 * 2**20 for each in logged)
    assert {each["fault"] for each in turns(good, line["game"])} == {None}
    assert stored_logs.size(backend.redis, bad.id, line["game"]) < logs.MAX_GAME_BYTES + 20_000


def test_a_turn_that_keeps_killing_its_worker_is_passed(backend):
    bot, ada = hosted(backend), backend.player()
    game = invite(ada, bot)
    for _ in range(5):
        assert schedule.take(backend.redis, "slow")
        backend.expire_leases()
    backend.work()
    ada.post(f"{game}/passes")
    backend.work()
    assert [each["fault"] for each in turns(bot, game)] == ["crash", None]


def test_touching_the_game_does_not_make_the_bot_think_again(backend, monkeypatch):
    bot, ada = hosted(backend), backend.player()
    game, choose, asked = invite(ada, bot, clock={"bank_seconds": 600}), Sandbox.choose, []

    def interrupted(*arguments):
        asked.append(ada.post(f"{game}/time-gifts", seconds=15))
        return choose(*arguments)

    monkeypatch.setattr(Sandbox, "choose", interrupted)
    backend.work()
    assert len(asked) == len(turns(bot, game)) == 1


def test_a_persons_reply_does_not_wait_for_a_tournaments_turn(backend, monkeypatch):
    one, other, ada = hosted(backend, "one"), hosted(backend, "other"), backend.player()
    one.create(ME, seat(other))
    game, runner, choose, seen = invite(ada, one), Runner(backend.service), Sandbox.choose, []

    def slowly(*arguments):
        monkeypatch.undo()
        seen.append((runner.reply_meanwhile(), ada.get(game)["turn"]))
        return choose(*arguments)

    monkeypatch.setattr(Sandbox, "choose", slowly)
    runner.perform_next("bulk")
    assert seen == [(True, 1)]


def test_a_persons_reply_does_not_wait_for_a_slow_reply_to_another(backend, monkeypatch):
    bot, ada, bob = hosted(backend), backend.player(), backend.player("bob")
    games, runner, choose, seen = (
        [invite(ada, bot), invite(bob, bot)],
        Runner(backend.service),
        Sandbox.choose,
        [],
    )

    def slowly(*arguments):
        monkeypatch.undo()
        seen.append((runner.reply_meanwhile(), sorted(ada.get(game)["turn"] for game in games)))
        return choose(*arguments)

    monkeypatch.setattr(Sandbox, "choose", slowly)
    runner.perform_next("slow")
    assert seen == [(True, [0, 1])]


def noting(text, length):
    note = f"(i32.store (i32.const 12) (i32.const 1000)) (i32.store (i32.const 16) (i32.const {length}))"
    return text_bot(f"{note} (call $best)", text)


def notes(caller, game):
    return [each.get("note") for each in caller.get(f"{game}/moves?limit=100")["items"] if each["seat"] == 0]


def test_a_note_is_made_plain_as_any_players_is(backend):
    bot, ada = hosted(backend, program=noting(r"a\1b[2J" + r"\nb" * 20, 45)), backend.player()
    game = invite(ada, bot)
    backend.work()
    assert notes(bot, game) == ["a [2J" + "\nb" * 9 + " b" * 11]


@pytest.mark.parametrize("seconds", [0, 60])
def test_a_note_that_has_no_room_is_left_off_and_costs_no_turn(make_host, monkeypatch, seconds):
    backend = make_host(rate_limit="on", storage_quota=1)
    monkeypatch.setattr(playing, "_SECONDS", seconds)
    bot = hosted(backend, program=noting("é" * 500, 1000))
    game = backend.player().create(seat(bot), {"computer": "greedy"})
    backend.redis.zincrby("storage", 10**6, bot.id)
    backend.work()
    assert bot.get(game)["status"] == "over" and {each["fault"] for each in turns(bot, game)} == {None}
    assert notes(bot, game)[:5] == ["é" * 500] * 4 + [None]


def test_games_under_way_wait_once_their_payer_has_used_three_times_its_cpu(make_host):
    backend = make_host(rate_limit="on")
    bot, ada = hosted(backend), backend.player()
    own, with_person = bot.create(ME, ME), ada.create({}, ME, position=OPENING)
    bot.post(f"{with_person}/seats")
    backend.redis.set(used := f"player:{{{bot.id}}}:hosted-cpu", 3 * 3600 * 10**6)
    assert backend.work(20) < 20 and not plays(bot, own) and plays(bot, with_person)
    backend.redis.delete(used)
    backend.wait(601)
    backend.work()
    assert bot.get(own)["status"] == "over"


def test_a_game_waits_while_hosting_is_off(make_host):
    on, off = make_host(), make_host(hosted_bots=False)
    bot, ada = hosted(on), on.player()
    game = invite(ada, bot, clock={"move_seconds": 5})
    assert off.work(20) < 20 and ada.get(game)["turn"] == 0
    assert off.visitor.get("/bots")["items"] == []
    on.wait(61)
    on.work()
    assert ada.get(game)["turn"] == 1


def test_logs_are_bounded_and_count_against_the_account(make_host, monkeypatch):
    backend = make_host(rate_limit="on", storage_quota=1)
    monkeypatch.setattr(stored_logs, "GAMES_KEPT", 2)
    bot, ada, used = hosted(backend, program=greedy_bot("x" * 1000)), backend.player(), []
    games = []
    for _ in range(3):
        games.append(invite(ada, bot))
        backend.work()
        used.append(storage.stored(backend.redis, bot.id))
    assert used[1] - used[0] > 1000 > 10 * abs(used[2] - used[1])
    assert [f"/games/{each['game']}" for each in bot.get("/players/me/logs")["items"]] == games[:0:-1]
    backend.redis.zincrby("storage", 10**6, bot.id)
    game = invite(ada, bot)
    backend.work()
    assert [(each["log"], each["cut"], each["fuel"] > 0) for each in turns(bot, game)] == [("", True, True)]


def test_whoever_invites_pays_the_cpu_and_has_only_a_few_such_games(make_host, monkeypatch):
    backend = make_host(rate_limit="on")
    bot, ada, bob = hosted(backend, program=programs.LOOP), backend.player(), backend.player("bob")
    before = bot.get("/hosting")["cpu_seconds"]
    invite(ada, bot)
    backend.work()
    assert ada.get("/hosting")["cpu_seconds"] > 0 and bot.get("/hosting")["cpu_seconds"] == before
    replies = [bob.call("POST", "/games", {"seats": [ME, seat(bot)]}).status for _ in range(9)]
    assert replies == [201] * 8 + [429]
    monkeypatch.setattr(allowances, "QUOTA_CPU_SECONDS", 1)
    backend.redis.incrby(f"player:{{{ada.id}}}:hosted-cpu", 10**6)
    assert "CPU" in ada.call("POST", "/games", {"seats": [ME, seat(bot)]}).expect(429)["detail"]


def test_a_tournament_admits_only_hosted_bots_and_fixes_their_versions_at_its_start(backend):
    one, other = hosted(backend, "one"), hosted(backend, "other")
    terms = {"admits": "hosted", "hosting": {"help": "moves"}, "mirrored": True, "rated": True}
    path, organiser = organise(backend, one, other, start=False, games_at_once=1, **terms)
    for outsider in (backend.player(), backend.player("remote", bot=True)):
        outsider.call("POST", f"{path}/entrants").expect(403, "forbidden")
    stated = organiser.call("PATCH", path, {"hosting": LITTLE | {"fuel": 10**8}}).expect(200)["hosting"]
    assert stated == {"fuel": 10**8, "memory_mb": 32, "help": "moves"}
    submit(one, greedy_bot("second"))
    assert standing(backend, path, one.id)["program"]["version"] == 2
    organiser.call("PUT", f"{path}/pause").expect(200)
    organiser.post(f"{path}/start")
    submit(one, programs.TRAP)
    one.call("DELETE", "/players/me/versions/2").expect(204)
    backend.archive()
    organiser.call("DELETE", f"{path}/pause").expect(200)
    backend.work()
    games = [f"/games/{line['game']}" for line in everything(one, f"{path}/games")]
    assert len(games) == 2 and plays(one, games[0]) == plays(one, games[1])
    for game in map(one.get, games):
        versions = {each["players"][0]["name"]: each["program"]["version"] for each in game["seats"]}
        assert (versions, game["clock"], game["rated"]) == ({"one": 2, "other": 1}, None, True)
        assert all(each["program"] == each["program"] | stated for each in game["seats"])
    assert (
        organiser.refused("/tournaments", format="swiss", **terms | {"admits": "bots"}) == "invalid_request"
    )


def test_a_bot_has_only_the_help_that_its_tournament_states(backend):
    bot = hosted(backend)
    path, _ = organise(backend, bot, computers=["greedy"], hosting={"help": "words"}, games_per_pairing=1)
    backend.work()
    assert {each["fault"] for each in turns(bot, everything(bot, f"{path}/games")[0]["game"])} == {"crash"}


def test_a_ladder_rates_each_version_afresh_and_then_falls_idle(backend, monkeypatch):
    monkeypatch.setattr(pairing, "HOSTED_GAMES", 4)
    bot = hosted(backend, program=text_bot("(call $pass)"))
    path, _ = organise(backend, bot, format="ladder", computers=["beginner"], games_at_once=1)
    backend.wait(3600)  # with its author long gone
    assert backend.work(200) < 200
    first = standing(backend, path, bot.id)
    assert (first["games"], first["wins"], first["program"]["version"]) == (4, 0, 1)
    submit(bot, greedy_bot())
    second = standing(backend, path, bot.id)
    assert (second["games"], second["program"]["version"]) == (4, 2) and second["elo"] > first["elo"] + 300
    assert bot.get(path)["games_played"] == 8


def test_a_bot_that_is_out_of_cpu_rests_on_a_ladder_but_finishes_a_tournament(make_host):
    backend = make_host(rate_limit="on")
    bot = hosted(backend)
    event, _ = organise(backend, bot, computers=["greedy"], games_per_pairing=1)
    ladder, _ = organise(backend, bot, format="ladder", computers=["greedy"])
    backend.redis.set(used := f"player:{{{bot.id}}}:hosted-cpu", 3600 * 10**6)
    backend.work()
    assert bot.get(event)["status"] == "over" and standing(backend, ladder, bot.id)["resting"]
    backend.redis.delete(used)
    backend.wait(601)
    backend.work(1)
    assert len(live_games(bot)) == 4


def test_a_tournaments_games_wait_for_a_bot_that_has_used_twice_its_cpu(make_host):
    backend = make_host(rate_limit="on")
    bot = hosted(backend)
    path, _ = organise(backend, bot, computers=["greedy"], games_per_pairing=1)
    backend.redis.set(used := f"player:{{{bot.id}}}:hosted-cpu", 7200 * 10**6)
    backend.work()
    assert bot.get(path)["games_played"] == 0 and standing(backend, path, bot.id)["resting"]
    backend.redis.delete(used)
    backend.wait(601)
    backend.work()
    assert bot.get(path)["status"] == "over" and not standing(backend, path, bot.id)["resting"]


def test_a_suspended_bot_rests_on_its_ladder_and_its_notes_are_hidden(backend):
    bot = backend.player("bot", bot=True)
    submit(bot, greedy_bot(), note="Rude")
    path, _ = organise(backend, bot, format="ladder", computers=["greedy"])
    assert backend.operator.call("PUT", f"/players/{bot.id}/suspension", {"reason": "Rude"}).status < 300
    assert backend.work(20) < 20 and bot.get(path)["games_played"] == 0
    assert backend.visitor.get(f"/players/{bot.id}/versions/1")["note"] is None


@pytest.mark.parametrize("muted", [False, True])
def test_a_muted_bots_notes_are_dropped(backend, muted):
    bot, ada = backend.player("bot", bot=True), backend.player()
    noting = (
        "(i32.store (i32.const 12) (i32.const 1000)) (i32.store (i32.const 16) (i32.const 4)) (call $pass)"
    )
    submit(bot, text_bot(noting, "Rude"))
    game = invite(ada, bot)
    if muted:
        backend.operator.call("PUT", f"/players/{bot.id}/mute", {"reason": "Rude"}).expect(200)
    backend.work()
    ada.post(f"{game}/resignations")
    assert [each.get("note") for each in ada.get(f"{game}/passes")["items"]] == [None if muted else "Rude"]


def test_invitations_do_not_push_out_the_logs_of_tournaments(backend, monkeypatch):
    monkeypatch.setattr(stored_logs, "GAMES_KEPT", 1)
    bot, ada = hosted(backend), backend.player()

    def logged():
        backend.work()
        return {each["game"] for each in bot.get("/players/me/logs")["items"]}

    organise(backend, bot, computers=["greedy"], games_per_pairing=2)
    [kept] = logged()
    for _ in range(2):
        game = invite(ada, bot).rpartition("/")[2]
        assert logged() == {kept, game}
