"""Whatever a program does costs it that turn, and the next program plays as if nothing had happened."""

import os
import signal
import struct

import psutil
import pytest
from msgspec.structs import replace

from tests.support import programs
from tests.support.programs import greedy_bot, text_bot
from tripleword.formats.user_files import default_cache_dir
from tripleword.rules.hosting import Help, Limits
from tripleword.rules.seats import Fault
from tripleword.sandbox.messages import MAX_LOG
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.turns import take_turn

FUEL = 10**8
GOOD = greedy_bot()


def timeless(report):
    return replace(report, cpu_seconds=0, memory=0)


@pytest.mark.parametrize(
    ("program", "fault", "said"),
    [
        (programs.LOOP, Fault.TIMEOUT, "used up its fuel"),
        (text_bot("(loop $again (drop (call $best)) (br $again)) unreachable"), Fault.TIMEOUT, "its fuel"),
        (programs.FLOOD, Fault.TIMEOUT, "used up its fuel"),
        (programs.TRAP, Fault.CRASH, "unreachable"),
        (text_bot("(i32.load (i32.const -8))"), Fault.CRASH, "out of bounds"),
        (text_bot("(call $answer (i32.const 1000) (i32.const -1))"), Fault.CRASH, "bounds"),
        (text_bot("(call $answer (i32.const 1000) (i32.const 1))", r"\ff"), Fault.CRASH, "utf-8"),
        (text_bot("(call 6 (i32.const 0) (i32.const 0) (i32.const 0) (i32.const 0))"), Fault.CRASH, "stack"),
    ],
    ids=["loop", "host calls", "flood", "trap", "wild read", "wild answer", "not text", "recursion"],
)
def test_a_fault_costs_one_turn(choose, sandbox, game, program, fault, said):
    before, pid = choose(GOOD, game), sandbox.pid
    report = choose(program, game, fuel=FUEL)
    assert report.fault is fault and said in report.error
    assert report.fuel <= FUEL and len(report.log) < MAX_LOG + 100
    change, _ = take_turn(game._change, report, game._table.lexicon)
    assert change.events[-1].fault is fault and change.game.turn == 1
    assert timeless(choose(GOOD, game)) == timeless(before) and sandbox.pid == pid
    assert before.move == game.legal_moves(1)[0].play


def test_a_memory_hog_is_stopped_at_the_limit_and_its_memory_is_given_back(choose, sandbox, game):
    choose(GOOD, game)
    before = psutil.Process(sandbox.pid).memory_info().rss
    report = choose(programs.MEMORY_HOG, game, memory_mb=64)
    assert report.fault is Fault.CRASH and 63 <= report.memory / 2**20 <= 66
    assert psutil.Process(sandbox.pid).memory_info().rss < before + 16 * 2**20


def test_a_second_memory_counts_against_the_same_limit(choose, game):
    def with_memory(megabytes):
        more = f"(core module $more (memory {megabytes * 16})) (core instance (instantiate $more))"
        return text_bot("(drop (memory.grow (i32.const 640))) (call $best)", imports=more)

    assert not choose(with_memory(10), game, memory_mb=64).fault
    assert "more than 64 MB" in choose(with_memory(60), game, memory_mb=64).error


def test_a_move_that_is_refused_is_a_fault(choose, game):
    change, report = take_turn(game._change, choose(programs.ILLEGAL, game), game._table.lexicon)
    assert report.fault is change.events[-1].fault is Fault.ILLEGAL_MOVE
    assert "'1A ZZZZZZZZ' was refused" in report.error


def test_a_call_to_the_host_costs_fuel_and_may_be_refused(choose, game):
    once = choose(GOOD, game).fuel
    assert choose(text_bot("(call $pass)"), game).fuel < 1000 < 10**6 < once
    assert choose(text_bot("(drop (call $best)) (call $best)"), game).fuel > 1.8 * once
    assert choose(GOOD, game, help=Help.WORDS).log == "assistance_off"
    assert not choose(GOOD, game, help=Help.MOVES).fault


def test_nothing_is_remembered_from_one_turn_to_the_next(choose, game):
    counter = text_bot(
        """(i32.store8 (i32.const 1000) (i32.add (i32.load8_u (i32.const 1000)) (i32.const 1)))
        (call $say)""",
        "0",
    )
    assert [choose(counter, game).move for _ in range(3)] == ["1", "1", "1"]


def test_a_nan_has_the_same_bits_on_every_processor(choose, game):
    # Left alone, x86 gives this the sign bit, and Arm does not.
    body = """(f64.store (i32.const 2000) (f64.div (f64.load (i32.const 2000)) (f64.load (i32.const 2008))))
        (if (result i32) (i64.eq (i64.load (i32.const 2000)) (i64.const {}))
          (then (call $say)) (else (call $pass)))"""
    [canonical] = struct.unpack("<q", bytes.fromhex("000000000000f87f"))
    assert choose(text_bot(body.format(canonical), "canonical"), game).move == "canonical"


def test_the_hidden_tiles_and_the_games_identity_change_nothing_that_a_bot_gets(choose, game):
    def both(state):
        game._change = replace(game._change, game=state)
        texts = ("(local.get $cgp) (local.get $cgp_length)", "(local.get $game) (local.get $game_length)")
        tail = (
            "(i32.add (local.get $game) (i32.const 3000)) (i32.sub (local.get $game_length) (i32.const 3000))"
        )
        return [
            timeless(choose(text_bot(f"(call $log {text}) (call $best)"), game)) for text in (*texts, tail)
        ]

    real = game._change.game
    mine, theirs = real.seats
    theirs = replace(theirs, rack=real.unseen[:7], players=(replace(theirs.players[0], name="Mallory"),))
    terms = replace(real.terms, id="other", seed="other", seed_chosen=False, tournament="t", creator="c")
    other = replace(real, seats=(mine, theirs), terms=terms, version=99, updated_at=5, turn_began=5)
    first = both(real)
    assert first == both(other) and not any(report.fault for report in first)
    assert "".join(mine.rack) + "/ " in first[0].log and "secret" not in first[1].log + first[2].log


def test_a_process_that_is_killed_is_replaced_and_the_turn_is_played(choose, sandbox, game):
    before, pid = choose(GOOD, game), sandbox.pid
    os.kill(pid, signal.SIGKILL)
    assert timeless(choose(GOOD, game)) == timeless(before) and sandbox.pid != pid


def test_work_that_outlasts_its_cpu_time_is_stopped_whatever_fuel_is_left(choose, game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tripleword.sandbox.process.cpu_seconds_for", lambda limits: 0.5)
        patch.setattr("tripleword.sandbox.process._SLOWEST_MACHINE", 400)
        report = choose(programs.LOOP, game, fuel=10**15)
    assert report.fault is Fault.TIMEOUT and "0.5 seconds of CPU" in report.error
    assert not choose(GOOD, game).fault


def test_the_process_has_none_of_the_servers_settings(game, monkeypatch):
    monkeypatch.setenv("TRIPLEWORD_OPERATOR_TOKEN", "hunter2")
    with Sandbox(default_cache_dir()) as sandbox:
        assert not sandbox.choose(
            Program.of(GOOD), Limits(), game._change.game, game._table.lexicon, list
        ).fault
        process = psutil.Process(sandbox.pid)
        assert "hunter2" not in process.environ().values()
    assert not process.is_running()
