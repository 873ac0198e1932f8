import sys
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from tests.support.server import eventually
from tripleword.local import Game
from tripleword_client import SiuEngine, TriplewordError
from tripleword_client.bots.siu import movetime, read_move
from tripleword_client.models import Clock

# It logs what it hears, and answers each `go` as the next line of its script says.
ENGINE = """
import pathlib, sys
log, script = pathlib.Path(sys.argv[1]), sys.argv[3:]
for line in sys.stdin:
    with log.open("a") as file:
        file.write(line)
    word = line.split()[0]
    if word == "siu":
        print(f"id name Mock 1\\ncapability {sys.argv[2]}\\n\\n  siuok\\r", flush=True)
    elif word == "isready":
        print("info string error unknown-command siunewgame\\nreadyok", flush=True)
    elif word in ("go", "stop"):
        exec(script[sum(each.startswith(("go", "stop")) for each in log.read_text().splitlines()) - 1])
        sys.stdout.flush()
"""
PLAY = "print('info gen move 8H.AT score 4\\nbestmove  8D.DJINN.DIJNNR?')"


@pytest.fixture
def engine(tmp_path):
    def start(*script, capabilities="gen auto", seconds=0.01):
        command = [sys.executable, "-S", "-c", ENGINE, str(tmp_path / "log"), capabilities, *script]
        return SiuEngine(command, seconds=seconds)

    return start


def heard(tmp_path):
    return (tmp_path / "log").read_text().splitlines()


def timed(seconds_left, **clock):
    deadline = datetime.now(UTC) + timedelta(seconds=seconds_left)
    return replace(Game(1).view(), clock=Clock(**clock), turn_deadline=deadline)


def test_an_engine_is_greeted_once_and_told_of_each_new_game(engine, tmp_path):
    game = Game(1).view()
    with engine(PLAY, PLAY, PLAY) as choose:
        assert [choose(each) for each in (game, game, replace(game, id="other"))] == ["8D DJINN"] * 3
    turn = ["isready", f"position cgp {game.cgp}", "go auto movetime 10"]
    assert heard(tmp_path)[:13] == ["siu", "isready", "siunewgame", *turn, *turn, "siunewgame", *turn]


@pytest.mark.parametrize(
    ("bag", "declared", "mode"),
    [(9, "sim gen", "sim"), (0, "gen endgame", "endgame"), (9, "endgame gen", "gen")],
)
def test_an_engine_is_asked_only_for_a_mode_that_it_declared(engine, tmp_path, bag, declared, mode):
    with engine(PLAY, capabilities=declared) as choose:
        choose(replace(Game(1).view(), bag=bag))
    assert f"go {mode} movetime 10" in heard(tmp_path)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (["sys.exit(3)"], "status 3"),
        (["print('info string error bad-position no such lexicon')"], "no such lexicon"),
        (["print('bestmove none')"], "bestmove none"),
        (["pass", "pass"], "even after `stop`"),
    ],
)
def test_an_engine_that_crashes_or_hangs_is_replaced(engine, tmp_path, script, complaint):
    with engine(*script, PLAY) as choose:
        with pytest.raises(TriplewordError, match=complaint) as error:
            choose(Game(1).view())
        assert isinstance(error.value, TimeoutError) == (len(script) == 2)
        assert choose(Game(1).view()) == "8D DJINN"
    assert heard(tmp_path).count("siu") == 2


def test_an_engine_that_overruns_is_stopped_and_one_that_died_while_idle_costs_no_turn(engine):
    with engine("pass", f"{PLAY}; sys.exit()", PLAY) as choose:
        assert [choose(Game(1).view()) for _ in range(2)] == ["8D DJINN"] * 2


def test_a_copy_goes_on_loading_when_a_turn_cannot_wait_for_it(tmp_path):
    log, loaded = tmp_path / "log", tmp_path / "loaded"
    slow = f"import os, time\nwhile not os.path.exists({str(loaded)!r}): time.sleep(0.01)\n{ENGINE}"
    crash = f"os.remove({str(loaded)!r}); sys.exit(3)"
    command = [sys.executable, "-S", "-c", slow, str(log), "gen", crash, PLAY]
    loaded.touch()
    with SiuEngine(command, seconds=0.01) as choose:
        with pytest.raises(TriplewordError, match="status 3"):
            choose(Game(1).view())
        for _ in range(3):
            with pytest.raises(TimeoutError, match="still loading"):
                choose(timed(0.1, move_seconds=0.1))
        loaded.touch()
        eventually(lambda: heard(tmp_path).count("siu") == 2)  # with no turn to prompt it
        assert choose(Game(1).view()) == "8D DJINN"
    assert heard(tmp_path).count("siu") == 2


def test_the_clock_becomes_movetime():
    assert (movetime(Game(1).view()), movetime(Game(1).view(), 4)) == (1, 4)
    assert 5 < movetime(timed(10, move_seconds=10)) < 7
    assert movetime(timed(10, move_seconds=10), 2) == 2
    assert movetime(timed(86400, move_seconds=86400)) == 30
    assert (
        4
        < movetime(timed(60, bank_seconds=60))
        < 5
        < movetime(timed(60, bank_seconds=60, increment_seconds=2))
    )
    assert movetime(timed(2, bank_seconds=60, increment_seconds=20)) < 1
    assert movetime(timed(590, bank_seconds=60, overtime_minutes=10)) == 0.01


@pytest.mark.parametrize(
    ("token", "move"),
    [
        ("pass", "-"),
        ("ex.AB?", "-AB?"),
        ("ex.ABC.ABCDEFG", "-ABC"),
        ("j1.sCRIEVE", "j1 sCRIEVE"),
        ("8H.[CH]E.A.5.0", "8H [CH]E"),
    ],
)
def test_moves_are_read_from_sius_notation(token, move):
    assert read_move(token) == move
