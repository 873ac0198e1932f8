"""A packed Python bot. One serves all of these tests: it runs the code that is its word list's name."""

import json
import re
import sys
import textwrap

import pytest
from msgspec.structs import replace

from tests.support.manual import blocks
from tests.support.programs import packed
from tests.support.server import failure, output
from tripleword.local import Game
from tripleword.rules.hosting import Help
from tripleword.rules.seats import Fault
from tripleword.sandbox.guest import loading
from tripleword.sandbox.programs import Program
from tripleword_client.bots import sample

pytestmark = pytest.mark.timeout(900)

PROBE = """\
import copy, datetime, json, os, random, socket, sys, time
from pathlib import Path

import searcher
from packaging.version import Version
from tripleword.local import Game, Refusal
from tripleword_client import ApiError, LegalMove, Turn
from tripleword_client.bots import sample

DATA = Path(__file__).with_name("data.txt").read_text()
turns = []


def late():
    import fractions, mybot

    return fractions, mybot


def fail():
    return 1 // 0


def choose(game):
    if game.lexicon == "english":
        return searcher.choose(game)
    exec(game.lexicon, names := globals() | {"game": game})
    return names.get("move")
"""
SOURCES = {
    "probe.py": PROBE,
    "mybot.py": blocks("docs/bots/first-bot.md", "python")[0],
    "searcher.py": blocks("docs/bots/python-game.md", "python")[1],
    "data.txt": "read while packing",
}


@pytest.fixture(scope="module")
def probe():
    return packed("probe", SOURCES)


@pytest.fixture
def run(probe, choose, game):
    program = Program.from_file(probe)
    return lambda code, **limits: choose(program, game, {"lexicon": textwrap.dedent(code)}, **limits)


def test_the_manuals_searching_bot_plays_the_same_games_packed(probe, tmp_path):
    (tmp_path / "searcher.py").write_text(SOURCES["searcher.py"])

    def spread(side):
        report = json.loads(output("tournament", "match", side, "--games=2", "--seed=1", "--json"))
        return sorted(row["spread"] for row in report["standings"])

    assert spread(probe) == spread(tmp_path / "searcher.py") != [0, 0]


@pytest.mark.parametrize(
    "expression",
    [
        "game.rack, game.board, game.bag, game.unseen, game.turn, game.my_seat, game.rules, game.tile_set",
        "game.seats, game.layout, game.last_move.placed, game.last_move.words, game.created_at.tzinfo",
        "game.legal_moves(3), len(game.legal_moves()), game.legal_moves(1)[0] in game.legal_moves(2)",
        "sample.choose(game), game.client.preview_move(game, game.legal_moves(1)[0].play)",
        "[word in game.words() for word in ('QI', 'qi', 'QZ', '', 5)], {'QI', 'QZ'} - game.words() == {'QZ'}",
        "len(game.words()), max(game.words()), game.words().issuperset(['QI'])",
        "game.client.hint(game)[:2], game.client.get_game(game.id).rack",
        "[(e.type, e.seat, e.rack, e.exchanged, e.play) for e in game.client.list_events(game.id)[-6:]]",
        "(g := Game.from_turn(game, 1)).racks, g.scores, g.spread(1), g.bag, g.unseen, g.view(1).rack",
        "(g := Game.from_turn(game, 1)).analyze(count=2), g.evaluate(), round(g.win_chance(), 6)",
        "(g := Game.from_turn(game, 1)).equity('-' + g.rack[0]), g.to_cgp().split()[:4], g.best_move()",
        "(g := Game.from_turn(game, 2)).play(g.best_move()), g.copy().racks, g.ply, g.undo(), g.racks",
        "[g.play(g.best_move()) for g in [Game.from_turn(game, 2)] for _ in iter(lambda: g.over, True)]",
        "Game.from_cgp('15/' * 14 + '15 AB/CD 1/2 0', 5).racks",
    ],
)
def test_a_packed_bot_is_told_what_one_at_home_is(run, game, expression):
    report = run(f"print(repr(({expression})))")
    assert not report.error
    assert report.log.strip() == repr(
        eval(f"({expression})", {"game": game.view(), "Game": Game, "sample": sample})
    )


def test_it_reads_every_field_of_its_game_and_no_text_passes_for_one(run):
    code = """
        '''
        "rated":true
        '''
        fields = {name: getattr(copy.deepcopy(game), name) for name in game.__struct_fields__}
        print(fields["rated"], fields["rules"] == game.rules)
    """
    report = run(code)
    assert not report.error and report.log == "False True\n"


def test_what_it_imports_late_and_what_it_read_are_packed_and_it_may_give_a_note(run):
    report = run("move = late()[1].choose(game), f'{DATA} {Version('1.02')}'")
    assert re.fullmatch(r"\w+ \S+", report.move) and report.note == "read while packing 1.2"


def test_an_exception_gives_a_traceback_with_the_bots_own_lines(run):
    report = run("print('before', end=''); fail()")
    assert report.fault is Fault.CRASH and report.log == "before"
    assert 'File "probe.py", line 21, in fail\n    return 1 // 0' in report.error
    assert report.error.endswith("ZeroDivisionError: division by zero") and "guest" not in report.error


@pytest.mark.parametrize(
    ("code", "fault", "said"),
    [
        ("open('/etc/passwd')", Fault.CRASH, "FileNotFoundError"),
        ("open(__file__, 'w')", Fault.CRASH, "FileNotFoundError"),
        ("socket.socket()", Fault.CRASH, "no files and no network"),
        ("game.client.get_me()", Fault.CRASH, "cannot reach a server"),
        ("sys.exit()", Fault.CRASH, "SystemExit"),
        ("os._exit(0)", Fault.CRASH, "exited"),
        ("hoard = [bytes(range(256)) * 4096 for _ in range(1000)]", Fault.CRASH, "MemoryError"),
        ("f = lambda: f(); f()", Fault.CRASH, "RecursionError"),
        ("move = 5", Fault.CRASH, "a move is text"),
        ("time.sleep(3600)", Fault.TIMEOUT, "fuel"),
        ("os.urandom(10**7)", Fault.TIMEOUT, "fuel"),
        ("while True: print('flood')", Fault.TIMEOUT, "fuel"),
        ("while True: os.write(1, bytes(4096))", Fault.TIMEOUT, "fuel"),
        ("while True: Game.from_turn(game).analyze()", Fault.TIMEOUT, "fuel"),
        ("Game.from_turn(game).analyze('expert')", Fault.CRASH, "may ask greedy or strong"),
        ("Game.from_turn(game).play('1A ZZ')", Fault.CRASH, "Refusal"),
        ("from wit_world.imports import host; host.state(0)", Fault.CRASH, "needs a copy"),
        ("from wit_world.imports import host; host.view(0, 1)", Fault.CRASH, "needs a copy"),
        ("from wit_world.imports import host; host.play(0, '-')", Fault.CRASH, "needs a copy"),
    ],
)
def test_it_cannot_get_out_or_run_on(run, code, fault, said):
    report = run(code, fuel=3 * 10**8, memory_mb=32)
    assert report.fault is fault and said in report.error


def test_it_has_no_environment_and_its_clock_and_its_dice_repeat(run, game):
    code = """
        print(dict(os.environ), datetime.date.today(), turns, input.__name__, sys.stdin.read() == '')
        turns.append(began := time.monotonic())
        time.sleep(0.25)
        print(round(time.monotonic() - began, 1), round(game.seconds_left, 1))
        os.write(2, f'{random.random()} {os.urandom(8).hex()} {time.time_ns()} {hash("a")}'.encode())
    """
    first = run(code)
    lines = first.log.splitlines()
    assert lines[:2] == ["{} 1970-01-01 [] input True", "0.3 1.7"] and not first.error
    assert replace(run(code), cpu_seconds=0, memory=0) == replace(first, cpu_seconds=0, memory=0)
    game.play("-")
    dice, later = lines[2].split(), run(code).log.splitlines()[2].split()
    assert dice[0] != later[0] and dice[1] != later[1]


def test_each_kind_of_help_gives_what_it_says(run):
    code = """
        for ask in ("'QI' in game.words()", "game.legal_moves(1)", "Game.from_turn(game)",
                    "game.client.hint(game)"):
            try:
                print(bool(eval(ask)))
            except ApiError as error:
                print(error.code)
    """
    assert [run(code, help=each).log.split().count("assistance_off") for each in Help] == [3, 1, 0]


def test_an_import_that_cannot_be_packed_is_named(tmp_path):
    (tmp_path / "bot.py").write_text("import json\nimport numpy as np\n\nchoose = print\n")
    said = failure("pack", tmp_path / "bot.py")
    assert "bot.py, line 2: `import numpy as np` cannot be packed" in said and "Traceback" not in said
    assert [path.name for path in tmp_path.iterdir()] == ["bot.py"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def choose(game):\n    import no_such\n", "bot.py, line 2: `import no_such` cannot be packed"),
        ("import helper_of_bot", "helper_of_bot.py, line 1: `from no_such import x` cannot be packed"),
        ("x = 1\nx.y", "Cannot load bot.py, line 2: AttributeError"),
        ("def chose(game): ...", r"bot.py has no function choose\(game\)"),
    ],
)
def test_loading_says_what_is_wrong_and_where(tmp_path, monkeypatch, source, said):
    (tmp_path / "bot.py").write_text(source)
    (tmp_path / "helper_of_bot.py").write_text("from no_such import x")
    monkeypatch.setattr(loading, "FOLDER", f"{tmp_path}/")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(loading._Problem, match=said):
        loading._load("bot.py", "choose")
    del sys.modules["_bot"]


def test_pack_refuses_at_once_what_it_can(tmp_path):
    (tmp_path / "bot.py").write_text("def choose(:")
    assert "not Python" in failure("pack", tmp_path / "bot.py")
    assert "must end in .wasm" in failure("pack", tmp_path / "bot.py", "-o", tmp_path / "bot.py")
    assert "There is no file" in failure("pack", tmp_path / "none.py")
