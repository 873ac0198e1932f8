"""The analysis of `strong`, which is also where a deeper search starts."""

from collections.abc import Iterable

from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Budget, Candidate, Controls, candidate_at, leave_of
from tripleword.engine.evaluation import equity, final_result
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.errors import invalid
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView


def analyze(lexicon: Lexicon, view: SeatView, count: int, budget: Budget) -> Analysis:
    controls = budget.controls
    ranked = named(lexicon, view, controls.only) if controls.only else _best(lexicon, view, count)
    if controls.also:
        listed = {each.move for each in ranked}
        extra = [each for each in named(lexicon, view, controls.also) if each.move not in listed]
        ranked = sorted([*ranked, *extra], key=lambda each: -each.equity)
    return Analysis(with_results(lexicon, view, shown(view, ranked, count, controls)))


def may_end_game(view: SeatView) -> bool:
    """Whether some move may, other than in an endgame for two, where a search knows every result."""
    return view.scoreless_turns_left <= 1 if view.bag else len(view.scores) > 2


def with_results(lexicon: Lexicon, view: SeatView, moves: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """The moves, with the chance of winning of each that ends the game."""
    if not may_end_game(view):
        return tuple(moves)
    results = ((each, final_result(lexicon, view, each.move)) for each in moves)
    return tuple(replace(each, win_chance=result.chance) if result else each for each, result in results)


def shown(
    view: SeatView, ranked: Iterable[Candidate], count: int, controls: Controls
) -> tuple[Candidate, ...]:
    """The first `count`, and those that were asked for."""
    also = canonical(view, controls.also)
    return tuple(each for place, each in enumerate(ranked) if place < count or each.move in also)


def canonical(view: SeatView, moves: Iterable[Move]) -> list[Move]:
    """The moves as the engine writes them, each once."""
    return list(
        dict.fromkeys(
            Exchange(view.tile_set.sorted(move.tiles)) if isinstance(move, Exchange) else move
            for move in moves
        )
    )


def _best(lexicon: Lexicon, view: SeatView, count: int) -> list[Candidate]:
    with lexicon.searching(view) as searcher:
        searcher.by_static_eval(1)
        choice = candidate_at(searcher, 0)
        if count == 1:
            return [choice]
        listed = [candidate_at(searcher, number) for number in range(searcher.by_static_eval(count))]
    # A longer list gets a wider search. The level's own choice still heads it.
    choice = next((each for each in listed if each.move == choice.move), choice)
    others = [replace(each, equity=min(each.equity, choice.equity)) for each in listed if each is not choice]
    return [choice, *others]


def named(lexicon: Lexicon, view: SeatView, moves: Iterable[Move]) -> list[Candidate]:
    """The moves, best first. Refuses one that the rack, the board or the bag does not allow."""
    candidates = []
    for move in canonical(view, moves):
        if isinstance(move, Exchange) and not 0 < len(move.tiles) <= view.exchange_limit:
            raise invalid(f"{len(move.tiles)} tiles cannot be exchanged with {view.bag} in the bag.")
        worth = equity(lexicon, view, move)
        score = (
            score_play(view.layout, view.tile_set, view.board, move).score if isinstance(move, Play) else 0
        )
        candidates.append(Candidate(move, score, leave_of(view, move), worth))
    return sorted(candidates, key=lambda each: -each.equity)
