"""Reads a set of puzzles, and scores a level or a bot on it."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import chain

import msgspec
from msgspec import Struct

from tripleword.engine import copies
from tripleword.engine.levels import LEVELS
from tripleword.engine.puzzles.judging import judge, points_lost, view_of
from tripleword.engine.puzzles.puzzle import RULES, THEMES, Puzzle, puzzle_id
from tripleword.engine.selfplay import Computer
from tripleword.engine.table import Table, TableChooser
from tripleword.engine.workers import play_in_order
from tripleword.formats.notation import write_move
from tripleword.formats.opcodes import parse_opcodes
from tripleword.formats.text import bad_file, check_size, decode
from tripleword.local import actions
from tripleword.local.bot_process import BotProcess, Reply
from tripleword.local.tables import terms_of
from tripleword.rules.errors import Refusal
from tripleword_client.bots.sides import Side

MAX_BYTES = 64 * 2**20
ALL = "all"

_MOST_SECONDS = 60  # for a bot that has no budget
_GRACE_SECONDS = 10
_Z = 1.96


class Answer(Struct, frozen=True):
    """What a side made of one puzzle. `problem` says why its move was not legal."""

    puzzle: str
    move: str
    correct: bool
    points_lost: float
    problem: str | None = None


class Figure(Struct, frozen=True):
    """A mean, and its 95% interval. One puzzle gives no interval for the points lost."""

    mean: float
    low: float | None
    high: float | None


class ThemeScore(Struct, frozen=True):
    theme: str
    puzzles: int
    legal: Figure
    right: Figure
    points_lost: Figure


def read_set(data: bytes, chooser: TableChooser) -> tuple[Table, list[Puzzle]]:
    """Refuses a puzzle that was made with another word list, since its answer would not hold."""
    check_size(len(data), MAX_BYTES, "set of puzzles")
    table, puzzles = None, []
    for number, line in enumerate(decode(data).splitlines(), 1):
        if not line.strip():
            continue
        try:
            puzzle = msgspec.json.decode(line, type=Puzzle)
            table = table or replace(chooser.table(parse_opcodes(puzzle.cgp)), options=RULES)
            if puzzle.id != puzzle_id(table.lexicon.digest, puzzle.cgp):
                raise ValueError(
                    "It was made with another word list, or has been edited. Give its --lexicon."
                )
            view = view_of(puzzle, table.lexicon, table.layout)
            if not [judge(puzzle, table.lexicon, view, answer) for answer in puzzle.answers]:
                raise ValueError("It has no answer.")
        except msgspec.DecodeError as error:
            raise bad_file(f"This is not a puzzle from `tripleword puzzles make`: {error}.", number) from None
        except (Refusal, ValueError) as error:
            raise bad_file(str(error), number) from None
        puzzles.append(puzzle)
    if not table:
        raise bad_file("The file holds no puzzle.")
    return table, puzzles


class Solver:
    """Puts puzzles to one side. A bot sees the position alone, and runs in a process of its own."""

    def __init__(self, side: Side, table: Table, puzzles: Sequence[Puzzle]) -> None:
        self._side, self._table, self._puzzles = side, table, puzzles
        self._bot = None if side.level else BotProcess(side, table)

    def answers(self, workers: int, progress: Callable[[], None] = lambda: None) -> list[Answer]:
        self._table.lexicon.warm()
        answers = []
        with closing(play_in_order(self._answer, len(self._puzzles), workers, self._running())) as batches:
            for answer in chain.from_iterable(batches):
                answers.append(answer)
                progress()
        return answers

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self._bot:
                self._bot.stop()

    def _answer(self, number: int) -> Answer:
        puzzle, lexicon = self._puzzles[number], self._table.lexicon
        view, reply = view_of(puzzle, lexicon, self._table.layout), self._ask(number)
        verdict, problem = None, reply.text if reply.fault else None
        if not reply.fault:
            try:
                verdict = judge(puzzle, lexicon, view, reply.text)
            except Refusal as refusal:
                problem = refusal.detail
        if verdict and verdict.phonies:
            problem = f"Not in the word list: {', '.join(verdict.phonies)}."
        move, lost = "" if reply.fault else reply.text[:80], points_lost(puzzle, lexicon, view, verdict)
        return Answer(puzzle.id, move, bool(verdict and verdict.correct), lost, problem)

    def _ask(self, number: int) -> Reply:
        puzzle, side, table = self._puzzles[number], self._side, self._table
        if not self._bot:
            level, view = LEVELS[side.level or ""], view_of(puzzle, table.lexicon, table.layout)
            computer = Computer(level, side.seconds, actions.rollouts_for(side.seconds, side.rollouts))
            return Reply(write_move(computer.choose(table.lexicon, view, int(puzzle.id, 16)), view.board))
        terms = msgspec.structs.replace(terms_of(table, puzzle.id), id=f"puzzle{number}")
        self._bot.start()
        timeout = (side.seconds or _MOST_SECONDS) + _GRACE_SECONDS
        return self._bot.ask(copies.deal(terms, table.lexicon, puzzle.cgp), timeout)


def by_theme(puzzles: Sequence[Puzzle], answers: Sequence[Answer]) -> list[ThemeScore]:
    """The whole set comes first. A puzzle counts under each of its themes."""
    groups: dict[str, list[Answer]] = defaultdict(list, {theme: [] for theme in (ALL, *THEMES)})
    for puzzle, answer in zip(puzzles, answers, strict=True):
        for theme in dict.fromkeys((ALL, *puzzle.themes)):
            groups[theme].append(answer)
    return [
        ThemeScore(
            theme,
            len(group),
            share([not each.problem for each in group]),
            share([each.correct for each in group]),
            _mean([each.points_lost for each in group]),
        )
        for theme, group in groups.items()
        if group
    ]


def share(results: Sequence[bool]) -> Figure:
    """With Wilson's interval, which is sound for few puzzles and for a share of 0 or 1."""
    count, mean = len(results), statistics.fmean(results)
    centre = (count * mean + _Z**2 / 2) / (count + _Z**2)
    error = _Z * math.sqrt(count * mean * (1 - mean) + _Z**2 / 4) / (count + _Z**2)
    return Figure(round(mean, 4), abs(round(centre - error, 4)), round(centre + error, 4))


def _mean(points: Sequence[float]) -> Figure:
    mean = statistics.fmean(points)
    if len(points) < 2:
        return Figure(mean, None, None)
    error = _Z * statistics.stdev(points) / math.sqrt(len(points))
    return Figure(round(mean, 2), round(max(mean - error, 0), 2), round(mean + error, 2))
