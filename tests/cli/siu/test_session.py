"""The protocol, spoken to a real `tripleword engine`."""

import os
import re
import subprocess
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from tests.engine.worlds import EMPTY, english
from tests.support.manual import blocks
from tests.support.server import COMMAND

OPENING = f"position cgp {EMPTY} AEINRST/ 0/0 0"
LATE = (
    "OP1ARUGOLA5/FUJI3O1YERBA1/1HAD3L4OI1/2WE3O7/7G7/1KITTY1I7/4WEXE7/3VENUS7/4E10/4Z2T7/2CHEVRETS5/"
    "3Id2M3OULD/NAM3OPINING2/1BAREFIT7/CARED2S7 AEINRST/ 351/350 0"
)
ENDGAME = (
    "7G7/2L2Z1O7/1BY2I1D1OHIA2/NOES1TALLNESs2/AW1TIS1Y7/P2ON4V5/P1WRITE2A5/E2KA1FUGU5/7N7/5AJEE4V1/"
    "4FRONTAL2O1/3HE2D2OORIE/2NEMATIC4C1/1MURED1n5E1/XI5G2QUIDS A/ 350/366 0"
)


class Engine:
    def __init__(self, *flags):
        command = [COMMAND, "engine", "--cache-dir", english().path.parent, *flags]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._lines = SimpleQueue()
        threading.Thread(
            target=lambda: [self._lines.put(each) for each in self.process.stdout], daemon=True
        ).start()

    def ask(self, *lines, until="bestmove"):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        answer = []
        while not answer or not answer[-1].startswith(until):
            answer.append(self._lines.get(timeout=60).rstrip("\n"))
        return answer

    def tell(self, *lines):
        """All that the lines are answered with."""
        return self.ask(*lines, "isready", until="readyok")[:-1]


@pytest.fixture(scope="module")
def engine():
    engine = Engine("--count=3", "--rollouts=2000")
    with engine.process:
        yield engine
        engine.ask(OPENING, "go infinite", until="info string provenance")
        assert engine.ask("quit") and engine.process.wait(60) == 0


def last_report(answer, kind):
    """The fields of each line, as a dictionary."""
    start = max((place for place, line in enumerate(answer) if line.startswith("info time")), default=0)
    rows = [line.split()[2:] for line in answer[start:] if line.startswith(f"info {kind} ")]
    return [dict(zip(row[::2], row[1::2], strict=False)) for row in rows]


def test_the_handshake_declares_every_mode_and_its_options(engine):
    answer = engine.ask("\ufeffjoho  siu\r", until="siuok")
    assert answer[0].startswith("id name Tripleword ") and answer[1].startswith("id author ")
    assert answer[2] == "capability gen sim infer endgame peg auto stream stop"
    assert "option name Candidates type spin default 3 min 1 max 1000" in answer


def test_gen_ranks_the_moves_asked_for_and_never_advises_a_phony(engine):
    answer = engine.ask(
        OPENING, "go gen searchmoves 8h.AT pass ex.TA alsosearchmoves 8H.TSRNIEA depth 2 ponder"
    )
    assert answer[:2] == ["info string ignored ponder", "info string ignored depth"]
    assert re.fullmatch(
        r"info string provenance engine=Tripleword/\S+ leaves=\w+ winpct=\S+ lexicon=english", answer[2]
    )
    rows = {row["move"]: (row["score"], row["leave"]) for row in last_report(answer, "gen")}
    assert rows.keys() == {"8H.TSRNIEA", "8H.AT", "pass", "ex.AT"} and rows["8H.AT"] == ("4", "EINRS")
    assert rows["8H.TSRNIEA"] == ("66", "-") and answer[-1].split()[1] in ("8H.AT", "pass", "ex.AT")


def test_sim_gives_its_errors_and_includes_the_move_that_was_played(engine):
    answer = engine.ask(OPENING, "go sim iterations 50 depth 1 alsosearchmoves 8H.AT")
    best, *_, played = last_report(answer, "sim")
    assert (answer[-1], played["move"]) == (f"bestmove {best['move']}", "8H.AT")
    assert float(best["wp"]) > float(played["wp"]) > 1 and 0 < float(best["wpse"]) < 10
    assert 50 <= int(best["iters"]) < 200


def test_infer_needs_no_rack_and_thinks_little_of_a_leave_that_had_a_better_play(engine):
    answer = engine.ask(f"position cgp {EMPTY} / 0/0 0 moves 8D.WINDY", "go infer")
    leaves = {row["leave"]: float(row["prob"]) for row in last_report(answer, "infer")}
    assert answer[-1] == "bestmove none" and {len(leave) for leave in leaves} == {2}
    assert 0.3 < sum(leaves.values()) <= 1.001 and leaves["ET"] > leaves.get("QZ", 0)


def test_an_endgame_is_solved_to_its_final_spread(engine):
    answer = engine.ask(f"position cgp {ENDGAME}", "go endgame movetime 60000")
    found = re.fullmatch(r"info endgame depth \d+ score spread (\+\d+) pv (\S+)", answer[-2])
    assert answer[-1] == f"bestmove {found[2]}"
    [top, *_] = last_report(engine.ask("go gen"), "gen")
    assert int(found[1]) == 350 - 366 + int(top["score"]) + 2 * 8  # BEIRRT is left


def test_a_pre_endgame_lists_each_draw_once(engine):
    answer = engine.ask(f"position cgp {LATE}", "go peg searchmoves pass")
    draws = re.fullmatch(r"info peg move pass w:(\S*) d:(\S*) l:(\S*)", answer[-2]).groups()
    tiles = [tile for group in draws for tile in group.split("|") if tile]
    assert len(tiles) == len(set(tiles)) > 1 and answer[-1] == "bestmove pass"


@pytest.mark.parametrize(
    ("position", "result"), [(OPENING, "info sim"), (f"position cgp {ENDGAME}", "info endgame")]
)
def test_an_infinite_search_streams_answers_isready_and_ends_once_at_stop(engine, position, result):
    engine.ask(position, "go infinite", until=result)
    meanwhile = engine.tell("go gen")
    assert "info string ignored go A search is under way." in meanwhile
    assert not any(line.startswith("bestmove") for line in meanwhile)
    assert engine.ask("stop")[-1] != "bestmove none"
    assert engine.tell("stop") == []


@pytest.mark.parametrize(
    ("lines", "codes"),
    [
        (["joho", "x" * 100_000], ["unknown-command"] * 2),
        ([OPENING, "position cgp 15 A/ 0/0 0", "go"], ["bad-position", "no-position"]),
        ([f"{OPENING} lex NWL23;", "position"], ["bad-position"] * 2),
        ([f"{OPENING} moves 8H.QZ", "go"], ["bad-move", "no-position"]),
        ([OPENING, "go endgame", "stop", "go peg", "stop"], ["unsupported-mode"] * 2),
        ([OPENING, "go infer", "stop"], ["bad-position"]),
        ([f"{OPENING} moves pass", "go", "stop"], ["bad-position"]),
        ([OPENING, "go gen searchmoves 8H.QI", "stop", "go searchmoves ex.2", "stop"], ["bad-move"] * 2),
    ],
)
def test_each_error_has_its_code(engine, lines, codes):
    answer = engine.tell(*lines)
    assert [line.split()[3] for line in answer if line.startswith("info string error")] == codes
    assert answer.count("bestmove none") == lines.count("stop")


def test_an_opcode_wins_over_an_option_and_an_option_that_cannot_be_set_says_so(engine, tmp_path):
    def lexicon(opcodes=""):
        return engine.ask(f"{OPENING} {opcodes}", "go gen")[0].rpartition("=")[2]

    (tmp_path / "Club24.txt").write_text("at\nrest\n")
    assert engine.tell("setoption name Lexicon value club24")[0].startswith("info string ignored Lexicon ")
    assert engine.tell("setoption name Threads value 0")[0].startswith("info string ignored Threads ")
    assert (
        engine.tell(f"setoption name datapath value {tmp_path}", "setoption name Lexicon value club24") == []
    )
    assert (lexicon(), lexicon("lex english;")) == ("Club24", "english")
    engine.tell("setoption name Lexicon value english")


def test_the_manuals_example_prints_what_it_says():
    [script] = blocks("docs/bots/siu.md", "bash")
    path = {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
    printed = subprocess.check_output(["bash", "-e", "-c", script], text=True, env=os.environ | path)
    said = re.findall(r"^#> (.*)", script, re.MULTILINE)
    assert (
        [re.sub(r" eq \S+", "", line) for line in printed.splitlines()]
        == [re.sub(r" eq \S+", "", line) for line in said]
        != []
    )
