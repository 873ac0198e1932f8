"""Judging one choice: the moves that were better, and what the move made gave up."""

from collections import Counter
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.analysis.simulated_turn import Comparison, TurnBudget, simulate_turn
from tripleword.engine.analysis import Candidate, leave_of
from tripleword.engine.evaluation import equity
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.plays import legal_plays
from tripleword.engine.search.endgame import is_endgame
from tripleword.formats.notation import write_move
from tripleword.formats.review import Choice, LaidTile
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.scoring import BINGO_BONUS, score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE, Tiles, letter_of, remove

_BETTER_MOVES = 5
_MOVES_VALUED = 100
_LEAST_EQUITY = 0.05  # a gap that would be shown as nothing
_PLAYS_LISTED = (300, 5000)  # to find a bingo among: at first, and if so many others outscore it
_BINGOS_VALUED = 100  # they all keep nothing, so the best is among those that score the most


class Judgement(Struct, frozen=True, kw_only=True):
    """The fields of a `TurnReview` that judge its move."""

    played: Choice
    better: tuple[Choice, ...] = ()
    rival: Choice | None = None
    missed_bingo: Choice | None = None
    equity_lost: float | None = None
    win_lost: float | None = None
    win_error: float | None = None
    exact: bool = False


def judge(lexicon: Lexicon, view: SeatView, move: Move, budget: TurnBudget) -> Judgement:
    worth = round(equity(lexicon, view, move), 2)
    better = [each for each in _best_by_equity(lexicon, view) if each.equity > worth + _LEAST_EQUITY]
    bingo = None if _is_bingo(move) else _first_bingo(better) or _better_bingo(lexicon, view, worth)
    moves = (move, *(each.move for each in better))
    simulates = not budget.endings_only or any(_bears_on_ending(view, each) for each in moves)
    also = [bingo.move] if bingo else []
    if simulates and (comparison := simulate_turn(lexicon, view, move, also, _BETTER_MOVES, budget)):
        return _by_simulation(view, comparison)
    listed = tuple(choice_of(view, each.move, each.equity) for each in better)
    return Judgement(
        played=choice_of(view, move, worth),
        better=listed,
        missed_bingo=choice_of(view, bingo.move, bingo.equity) if bingo else None,
        equity_lost=round(round(better[0].equity, 2) - worth, 2) if better else 0.0,
    )


def possible_exchanges(lexicon: Lexicon, view: SeatView, count: int, next_rack: Tiles) -> list[Exchange]:
    """What an exchange of `count` tiles may have been, given the rack that followed it. The best first."""
    every = list(dict.fromkeys(combinations(view.rack, count)))
    fitting = [
        tiles for tiles in every if (Counter(next_rack) - Counter(remove(view.rack, tiles))).total() <= count
    ]
    return sorted(map(Exchange, fitting or every), key=lambda move: -equity(lexicon, view, move))


def choice_of(view: SeatView, move: Move, worth: float | None = None) -> Choice:
    scored = score_play(view.layout, view.tile_set, view.board, move) if isinstance(move, Play) else None
    laid = move.tiles if isinstance(move, Play) else ()
    return Choice(
        move=write_move(move, view.board),
        words=tuple(word.text for word in scored.words) if scored else (),
        tiles=tuple(LaidTile(each.row, each.col, letter_of(each.tile), each.tile.islower()) for each in laid),
        score=scored.score if scored else 0,
        leave=leave_of(view, move),
        equity=None if worth is None else round(worth, 2),
    )


def _best_by_equity(lexicon: Lexicon, view: SeatView) -> list[Candidate]:
    """`strong` chooses among a few moves. It lists a better one that it overlooked as level with its own."""
    listed = LEVELS["strong"].analyze(lexicon, view, count=_MOVES_VALUED).candidates
    valued = [
        replace(each, equity=equity(lexicon, view, each.move)) if each.equity == listed[0].equity else each
        for each in listed
    ]
    return sorted(valued, key=lambda each: -each.equity)[:_BETTER_MOVES]


def _bears_on_ending(view: SeatView, move: Move) -> bool:
    """Whether a move ends the game, or lets the next seat end it with a pass.

    The static equity of such a move stands for a result and not for points, so no loss can be read from it.
    """
    seats = len(view.scores)
    if is_endgame(view):
        return False
    if isinstance(move, Play):
        return not view.bag and len(move.tiles) == len(view.rack)
    return view.scoreless + 2 >= seats * view.options.scoreless_rounds


def _by_simulation(view: SeatView, comparison: Comparison) -> Judgement:
    def choice(each: Candidate) -> Choice:
        return replace(choice_of(view, each.move, each.equity), win_chance=each.win_chance)

    played, better, rival = comparison.played, comparison.better, comparison.rival
    bingo = None if _is_bingo(played.move) else _first_bingo([*better, *comparison.also])
    return Judgement(
        played=choice(played),
        better=tuple(map(choice, better)),
        rival=choice(rival) if rival else None,
        missed_bingo=choice(bingo) if bingo else None,
        equity_lost=round(max(better[0].equity - played.equity, 0.0), 2) if better else 0.0,
        win_lost=comparison.win_lost,
        win_error=comparison.win_error,
        exact=comparison.exact,
    )


def _is_bingo(move: Move) -> bool:
    return isinstance(move, Play) and len(move.tiles) == RACK_SIZE


def _first_bingo(candidates: list[Candidate]) -> Candidate | None:
    return next((each for each in candidates if _is_bingo(each.move)), None)


def _better_bingo(lexicon: Lexicon, view: SeatView, worth: float) -> Candidate | None:
    """A bingo that was passed over for a move with more equity was not missed."""
    for limit in _PLAYS_LISTED:
        plays = legal_plays(lexicon, view, limit).plays
        bingos = [each for each in plays if _is_bingo(each.play)][:_BINGOS_VALUED]
        if bingos or len(plays) < limit or plays[-1].score < BINGO_BONUS:
            break
    valued = (Candidate(each.play, each.score, (), equity(lexicon, view, each.play)) for each in bingos)
    best = max(valued, key=lambda each: each.equity, default=None)
    return best if best and best.equity > worth + _LEAST_EQUITY else None
