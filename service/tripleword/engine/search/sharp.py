"""The analysis of `sharp`: the best moves of `strong`, ranked by a network's chance of winning."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Budget, Candidate, candidate_at
from tripleword.engine.core import sharp
from tripleword.engine.core.network import Evaluator
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.learning.network import Network
from tripleword.engine.learning.values import shipped_network
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import static
from tripleword.rules.seat_view import SeatView

_loaded: WeakKeyDictionary[Lexicon, tuple[Network, Evaluator]] = WeakKeyDictionary()


def analyze(lexicon: Lexicon, view: SeatView, count: int, budget: Budget) -> Analysis:
    controls = budget.controls
    ranked = [] if controls.only else _short_list(lexicon, view, None if controls.also else count)
    if count > len(ranked) or controls.also:
        listed = {each.move for each in ranked}
        wider = static.analyze(lexicon, view, count, budget).candidates
        others = revalued(lexicon, view, [each for each in wider if each.move not in listed])
        ranked = _with_choice_first(ranked[0], [*ranked[1:], *others]) if ranked else others
    return Analysis(static.shown(view, ranked, count, controls))


def revalued(lexicon: Lexicon, view: SeatView, candidates: list[Candidate]) -> list[Candidate]:
    """With the network's equities and chances, best first. Unchanged where it does not apply."""
    with lexicon.searching(view) as searcher:
        if not candidates or not (evaluator := _evaluator(lexicon, view, searcher)):
            return candidates
        values = sharp.evaluate(searcher, evaluator, [each.move for each in candidates])
    pairs = zip(candidates, values, strict=True)
    valued = [replace(each, equity=equity, win_chance=chance) for each, (equity, chance) in pairs]
    return sorted(static.with_results(lexicon, view, valued), key=lambda each: -each.equity)


def _short_list(lexicon: Lexicon, view: SeatView, most: int | None) -> list[Candidate]:
    """The choice first. It is empty where `sharp` has nothing to add to `strong`."""
    with lexicon.searching(view) as searcher:
        if evaluator := _evaluator(lexicon, view, searcher):
            chances = sharp.choose(searcher, evaluator)
            listed = [
                replace(candidate_at(searcher, number), win_chance=chance)
                for number, chance in enumerate(chances[:most])
            ]
            return list(static.with_results(lexicon, view, listed))
        return [candidate_at(searcher, 0)] if sharp.choose_in_endgame(searcher) else []


def _with_choice_first(choice: Candidate, others: list[Candidate]) -> list[Candidate]:
    """The choice heads a longer list, though a move that it did not look at may rarely be better."""
    if choice.win_chance is None:
        return [choice, *(replace(each, equity=min(each.equity, choice.equity)) for each in others)]
    capped = [replace(each, win_chance=min(each.win_chance or 0, choice.win_chance)) for each in others]
    return [choice, *sorted(capped, key=lambda each: (each.win_chance, each.equity), reverse=True)]


def network_for(lexicon: Lexicon, view: SeatView) -> Evaluator | None:
    """None where the network does not apply."""
    with lexicon.searching(view) as searcher:
        return _evaluator(lexicon, view, searcher)


def _evaluator(lexicon: Lexicon, view: SeatView, searcher: Searcher) -> Evaluator | None:
    if not sharp.suits_network(searcher):
        return None
    if lexicon not in _loaded:
        network = lexicon.values.network or shipped_network()
        _loaded[lexicon] = network, Evaluator(searcher, network.matrices())
    network, evaluator = _loaded[lexicon]
    return evaluator if network.applies(view.layout, view.tile_set) else None
