"""Matches between levels, with no server and no referee."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from tripleword.engine.core.searcher import Searcher
from tripleword.engine.learning.game_data import game_data
from tripleword.engine.levels import LEVELS, Level
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.workers import play_in_order
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Move
from tripleword.rules.options import Options
from tripleword.rules.seat_view import SeatView


@dataclass(frozen=True)
class Result:
    """`scores` are in the order of the match's levels, whoever began."""

    scores: tuple[int, ...]
    turns: int
    data: bytes = b""  # as `game_data` writes it, if the match asks for that

    @property
    def wins(self) -> tuple[float, ...]:
        best = max(self.scores)
        return tuple((score == best) / self.scores.count(best) for score in self.scores)


@dataclass(frozen=True)
class Computer:
    """A level, and what it may spend on a move."""

    level: Level
    seconds: float | None = None
    rollouts: int | None = None

    def choose(self, lexicon: Lexicon, view: SeatView, seed: int) -> Move:
        return self.level.choose(lexicon, view, seconds=self.seconds, rollouts=self.rollouts, seed=seed)


def play_game(
    searcher: Searcher,
    lexicon: Lexicon,
    players: Sequence[Computer],
    seed: int,
    history: list[tuple[SeatView, Move]] | None = None,
) -> int:
    """Plays a game in the searcher, and returns how many turns it took. Each is added to `history`."""
    searcher.deal(len(players), seed)
    turns = 0
    while not searcher.over:
        player = players[searcher.turn]
        if player.level.compiled:
            player.level.compiled(searcher, 1)
            if history is not None:
                history.append((searcher.view(), searcher.move(0)))
            searcher.play_found(0)
        else:
            view = searcher.view()
            move = player.choose(lexicon, view, seed * 1009 + turns)
            if history is not None:
                history.append((view, move))
            searcher.play(move)
        turns += 1
    return turns


@dataclass
class Match:
    """Each bag is played once from each seat. A game depends on the seed and its number alone."""

    lexicon: Lexicon
    layout: Layout
    options: Options
    levels: Sequence[str]
    seed: int = 0
    seconds: float | None = None
    rollouts: int | None = None
    with_data: bool = False

    @cached_property
    def _searcher(self) -> Searcher:
        return self.lexicon.new_searcher(self.layout, self.options)

    def game(self, number: int) -> Result:
        seats = len(self.levels)
        bag, shift = divmod(number, seats)
        # A level would only repeat its game against itself, so then each game has a bag of its own.
        seed = (self.seed * 2**32 + (bag if len(set(self.levels)) > 1 else number)) % 2**64
        names = [self.levels[(seat + shift) % seats] for seat in range(seats)]
        players = [Computer(LEVELS[name], self.seconds, self.rollouts) for name in names]
        history: list[tuple[SeatView, Move]] | None = [] if self.with_data else None
        turns = play_game(self._searcher, self.lexicon, players, seed, history)
        scores = self._searcher.scores
        data = game_data(number, names, history, scores) if history else b""
        return Result(tuple(scores[(place - shift) % seats] for place in range(seats)), turns, data)

    def play(
        self, games: int, workers: int = 1, progress: Callable[[Result], None] = lambda result: None
    ) -> "Report":
        self.lexicon.warm()
        results, start = [], time.monotonic()
        alone = ([self.game(number)] for number in range(games))
        with closing(alone if workers == 1 else play_in_order(self.game, games, workers)) as batches:
            for result in chain.from_iterable(batches):
                progress(result)
                results.append(replace(result, data=b"") if result.data else result)
        return Report(tuple(results), time.monotonic() - start)


@dataclass(frozen=True)
class Report:
    results: tuple[Result, ...]
    seconds: float

    @property
    def turns(self) -> int:
        return sum(result.turns for result in self.results)

    @property
    def wins(self) -> list[float]:
        return [sum(wins) for wins in zip(*(result.wins for result in self.results), strict=True)]

    @property
    def mean_scores(self) -> list[float]:
        return [
            statistics.fmean(scores)
            for scores in zip(*(result.scores for result in self.results), strict=True)
        ]

    def margin(self, place: int) -> float | None:
        """Half the width of the 95% interval of a level's share of the wins. A bag's games count as one."""
        wins, seats = [result.wins[place] for result in self.results], len(self.results[0].scores)
        bags = [statistics.fmean(wins[start : start + seats]) for start in range(0, len(wins), seats)]
        return 1.96 * statistics.stdev(bags) / math.sqrt(len(bags)) if len(bags) > 1 else None
