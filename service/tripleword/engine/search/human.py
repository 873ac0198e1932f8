"""Opponents for people. They know only part of the word list, and overlook plays as people do."""

import random
import sys
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from weakref import WeakKeyDictionary

from tripleword.engine.analysis import Analysis, Budget, Candidate, candidate_at
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.scrabbler import exchange
from tripleword.formats.word_list import shipped_word_list
from tripleword.rules.moves import Pass
from tripleword.rules.seat_view import SeatView

Vocabulary = Callable[[str], bool]
_everyday: WeakKeyDictionary[Lexicon, Vocabulary] = WeakKeyDictionary()


@dataclass(frozen=True)
class HumanModel:
    """The chance of noticing a play is `attention`, times the next two for each thing that hides it."""

    attention: float
    per_tile: float  # for each tile past the third
    per_word: float  # for each word past the first
    studied: tuple[int, int, int, int] = (0, 0, 0, 0)  # percent of rarer words of 2, 3, 4 and more letters

    def analyze(self, lexicon: Lexicon, view: SeatView, count: int, budget: Budget) -> Analysis:
        is_everyday = _everyday_words(lexicon)
        chance = random.Random(f"{budget.seed} {view.rack} {view.scores} {view.scoreless}")
        with lexicon.searching(view, warm=False) as searcher:
            plays = range(searcher.list_plays(sys.maxsize))

            def is_known(number: int) -> bool:
                return all(is_everyday(word) or self._has_studied(word) for word in searcher.words(number))

            # With an empty bag, people look for a way out until they find it.
            outs = () if view.bag else (number for number in plays if not searcher.leave(number))
            chosen = list(islice(filter(is_known, outs), count))
            noticed = self._noticed(searcher, plays, len(view.rack), chance)
            chosen = chosen or list(islice(filter(is_known, noticed), count))
            # Someone who sees nothing at first keeps looking, and settles for a modest play.
            chosen = chosen or list(islice(filter(is_known, reversed(plays)), 1))
            if not chosen and view.exchange_limit:
                return Analysis((exchange(view),))
            if not chosen and plays:  # sooner than pass, they try a word that they are unsure of
                chosen = [min(plays, key=lambda number: len(searcher.leave(number)))]
            candidates = tuple(candidate_at(searcher, number) for number in chosen)
        return Analysis(candidates or (Candidate(Pass(), 0, view.rack, 0.0),))

    def _noticed(self, searcher: Searcher, plays: range, held: int, chance: random.Random) -> Iterator[int]:
        for number in plays:
            if (luck := chance.random() / self.attention) < 1:
                tiles, words = held - len(searcher.leave(number)), len(searcher.words(number))
                if luck < self.per_tile ** max(0, tiles - 3) * self.per_word ** (words - 1):
                    yield number

    def _has_studied(self, word: str) -> bool:
        """Always the same words, so whoever has studied more knows all that the others do."""
        return zlib.crc32(word.encode()) // 100 % 100 < self.studied[min(len(word), 5) - 2]


@cache
def _common() -> frozenset[str]:
    return frozenset(shipped_word_list("common").words)


def _everyday_words(lexicon: Lexicon) -> Vocabulary:
    """`common` for a list that holds most of it, and otherwise a fixed share of the words of each length."""
    if lexicon not in _everyday:
        sample = shipped_word_list("common").words[::100]
        english = sum(tuple(word) in lexicon for word in sample) > len(sample) / 2
        _everyday[lexicon] = _common().__contains__ if english else _is_in_share
    return _everyday[lexicon]


def _is_in_share(word: str) -> bool:
    return zlib.crc32(word.encode()) % 100 < (60 if len(word) <= 4 else 35)
