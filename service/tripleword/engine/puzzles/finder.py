"""Finds puzzles in games that `strong` plays against itself.

Every search is budgeted in rollouts or nodes, so a puzzle depends only on the words, values and seed.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.puzzles import endgame, midgame, pre_endgame
from tripleword.engine.puzzles.puzzle import RULES, Check, Kind, Puzzle, Solution, puzzle_id
from tripleword.engine.puzzles.themes import difficulty_of, themes_of, top_score
from tripleword.engine.puzzles.wording import named
from tripleword.engine.selfplay import Computer, play_game
from tripleword.engine.table import Table
from tripleword.formats.game_cgp import position_cgp
from tripleword.formats.notation import write_play
from tripleword.rules.errors import invalid
from tripleword.rules.moves import Move, Play
from tripleword.rules.position import Position
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.terms import Terms

MOST_BARREN_GAMES = 300  # in a row, after which a word list is taken to have no puzzle of a kind

_SEARCHES: dict[
    Kind, tuple[Callable[[SeatView], bool], Callable[[Lexicon, SeatView, int, Check], Solution | None]]
] = {
    Kind.BINGO: (midgame.applies, midgame.only_bingo),
    Kind.BEST_PLAY: (midgame.applies, midgame.best_play),
    Kind.ENDGAME: (endgame.applies, endgame.only_win),
    Kind.PRE_ENDGAME: (pre_endgame.applies, pre_endgame.best_chance),
}
_PLAIN_SHARE = 0.25  # of games, in which the highest score may be the best play


class Finder:
    """`terms` give the board, and the names for a position's opcodes. The rules are always `RULES`."""

    def __init__(self, lexicon: Lexicon, terms: Terms) -> None:
        self._lexicon, self._terms = lexicon, replace(terms, options=RULES)
        self._searcher = lexicon.new_searcher(terms.layout, RULES)

    @classmethod
    def of_table(cls, table: Table) -> "Finder":
        terms = Terms(
            id="",
            creator="",
            lexicon=table.lexicon_name,
            lexicon_digest=table.lexicon.digest,
            tile_set=table.lexicon.tile_set,
            layout=table.layout,
            options=RULES,
            seed="",
        )
        return cls(table.lexicon, terms)

    def puzzles(self, seed: int, kinds: Sequence[Kind] = tuple(Kind)) -> Iterator[Puzzle]:
        """One of each kind in turn, without end. A longer set begins with the shorter one."""
        streams = [self._of_kind(seed, kind) for kind in kinds]
        while streams:
            for stream in streams:
                yield next(stream)

    def in_game(self, kind: Kind, seed: str, check: Check = lambda: None) -> Puzzle | None:
        """Plays one game, and gives a puzzle of that kind if it has one."""
        chance = random.Random(f"{kind} {seed}")
        game_seed, plain = int(chance.random() * 2**53), chance.random() < _PLAIN_SHARE
        history: list[tuple[SeatView, Move]] = []
        play_game(self._searcher, self._lexicon, [Computer(LEVELS["strong"])] * 2, game_seed, history)
        applies, search = _SEARCHES[kind]
        turns = [(view, move) for view, move in history if applies(view) and not view.scoreless]
        for view, move in sorted(turns, key=lambda _: chance.random()):
            if (
                kind is Kind.BEST_PLAY
                and not plain
                and self._score(view, move) == top_score(self._lexicon, view)
            ):
                continue
            if solution := search(self._lexicon, view, game_seed, check):
                return self._puzzle(kind, solution)
        return None

    def _of_kind(self, seed: int, kind: Kind) -> Iterator[Puzzle]:
        barren = 0
        for game in count():
            if puzzle := self.in_game(kind, f"{seed} {game}"):
                barren = 0
                yield puzzle
            elif (barren := barren + 1) == MOST_BARREN_GAMES:
                raise invalid(f"{barren:,} games of {self._terms.lexicon} in a row had no {kind} puzzle.")

    def _score(self, view: SeatView, move: Move) -> int:
        return score_play(view.layout, view.tile_set, view.board, move).score if isinstance(move, Play) else 0

    def _puzzle(self, kind: Kind, solution: Solution) -> Puzzle:
        view, answer = solution.view, solution.answers[0]
        position = Position(view.board, (view.rack, () if view.bag else view.unseen), view.scores)
        cgp = position_cgp(position, self._terms, None, hides_racks=False)
        return Puzzle(
            id=puzzle_id(self._lexicon.digest, cgp),
            kind=kind,
            cgp=cgp,
            answers=tuple(write_play(each, view.board) for each in solution.answers),
            score=self._score(view, answer),
            themes=tuple(themes_of(self._lexicon, kind, view, answer)),
            reason=solution.reason + _as_good(view, solution.answers[1:]),
            difficulty=difficulty_of(self._lexicon, solution),
        )


def _as_good(view: SeatView, others: Sequence[Play]) -> str:
    return (
        f" Also accepted, as equally good: {', '.join(named(view, each) for each in others)}."
        if others
        else ""
    )
