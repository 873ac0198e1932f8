"""What a puzzle's answer is like, and how hard it is to find."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.plays import legal_plays
from tripleword.engine.puzzles.puzzle import Kind, Solution
from tripleword.rules.moves import Play
from tripleword.rules.scoring import runs_formed, score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import BLANK

_SACRIFICE = 5
_POWER_TILE = 8
_SOLVERS = ("beginner", "novice", "casual", "club", "veteran", "greedy", "strong")
_TRIES = 3  # for each, since most of them overlook plays at random
_EASIEST, _HARDEST = 900, 2100


def themes_of(lexicon: Lexicon, kind: Kind, view: SeatView, answer: Play) -> Iterator[str]:
    """As `puzzle.THEMES` describes them."""
    board, (main, *crossing) = view.board, runs_formed(view.board, answer)
    score = score_play(view.layout, view.tile_set, board, answer).score
    old = [bool(board.at(each.row, each.col)) for each in main]
    ends = ((run[0], run[-1]) for run in crossing if len(run) > 2)
    holds = {
        "sacrifice": top_score(lexicon, view) >= score + _SACRIFICE,
        "blank": BLANK in answer.used,
        "power_tile": any(view.tile_set.values[each.tile] >= _POWER_TILE for each in answer.tiles),
        "triple_word": any(view.layout.premium(each.row, each.col)[1] >= 3 for each in answer.tiles),
        "parallel": len(crossing) >= 2,
        "hook": any(first in answer.tiles or last in answer.tiles for first, last in ends),
        "extension": any(one and other for one, other in pairwise(old)),
        "block": kind is Kind.ENDGAME and _blocks(lexicon, view, answer),
    }
    yield kind.value
    yield from (theme for theme, held in holds.items() if held)


def _blocks(lexicon: Lexicon, view: SeatView, answer: Play) -> bool:
    theirs = replace(view, rack=view.unseen, unseen=view.rack, tile_counts=view.tile_counts[::-1], known=())
    return top_score(lexicon, replace(theirs, board=view.board.place(answer.tiles))) < top_score(
        lexicon, theirs
    )


def top_score(lexicon: Lexicon, view: SeatView) -> int:
    return max((each.score for each in legal_plays(lexicon, view, 1).plays), default=0)


def difficulty_of(lexicon: Lexicon, solution: Solution) -> int:
    """The fewer of the built-in levels find an answer, the higher."""
    found = [
        LEVELS[name].choose(lexicon, solution.view, seed=seed) in solution.answers
        for name in _SOLVERS
        for seed in range(_TRIES)
    ]
    return _HARDEST - (_HARDEST - _EASIEST) * sum(found) // len(found)
