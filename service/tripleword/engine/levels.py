"""The computer players."""

from collections.abc import Callable
from dataclasses import dataclass

from tripleword.engine import scrabbler
from tripleword.engine.analysis import MOVE_ONLY, Analysis, Budget, Candidate, Controls, candidate_at
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import expert, sharp, static
from tripleword.engine.search.human import HumanModel
from tripleword.rules.errors import invalid
from tripleword.rules.moves import Move
from tripleword.rules.seat_view import SeatView

__all__ = [
    "LEVELS",
    "MAX_CANDIDATES",
    "MAX_SECONDS",
    "MAX_THREADS",
    "Analysis",
    "Candidate",
    "Controls",
    "Level",
]

MAX_SECONDS = 3600
MAX_THREADS = 256
MAX_CANDIDATES = 1000
MAX_DEPTH = 100

Strategy = Callable[[Lexicon, SeatView, int, Budget], Analysis]


@dataclass(frozen=True)
class Level:
    name: str
    description: str
    strategy: Strategy
    average_score: int = 0  # measured, as docs/contributors/benchmarks.md describes
    elo: int = 1500
    challenges: bool = True  # whether it challenges phonies
    slow: bool = False  # whether it thinks for as long as it may
    compiled: Callable[[Searcher, int], int] | None = (
        None  # the same choice, for self-play to make with no view
    )

    def choose(
        self,
        lexicon: Lexicon,
        view: SeatView,
        *,
        seconds: float | None = None,
        threads: int = 1,
        seed: int = 0,
        rollouts: int | None = None,
    ) -> Move:
        analysis = self.analyze(
            lexicon,
            view,
            count=1,
            seconds=seconds,
            threads=threads,
            seed=seed,
            rollouts=rollouts,
            controls=MOVE_ONLY,
        )
        return analysis.candidates[0].move

    def analyze(
        self,
        lexicon: Lexicon,
        view: SeatView,
        *,
        count: int = 10,
        seconds: float | None = None,
        threads: int = 1,
        seed: int = 0,
        rollouts: int | None = None,
        controls: Controls | None = None,
    ) -> Analysis:
        """Up to `count` moves, the level's choice first. `rollouts` is a budget in work instead of time."""
        if seconds is not None and not 0 <= seconds <= MAX_SECONDS:
            raise invalid(f"A search takes 0 to {MAX_SECONDS} seconds.")
        if not 1 <= threads <= MAX_THREADS:
            raise invalid(f"A search uses 1 to {MAX_THREADS} threads.")
        if not 1 <= count <= MAX_CANDIDATES:
            raise invalid(f"An analysis lists 1 to {MAX_CANDIDATES} moves.")
        if rollouts is not None and not 1 <= rollouts <= 10**9:
            raise invalid("A search makes 1 to 1,000,000,000 rollouts.")
        controls = controls or Controls()
        if len(controls.only) + len(controls.also) > MAX_CANDIDATES:
            raise invalid(f"A search is given at most {MAX_CANDIDATES} moves.")
        if controls.depth is not None and not 1 <= controls.depth <= MAX_DEPTH:
            raise invalid(f"A search looks 1 to {MAX_DEPTH} plies ahead.")
        if controls.confidence is not None and not 0.5 < controls.confidence < 1:
            raise invalid("A confidence is above 0.5 and below 1.")
        return self.strategy(lexicon, view, count, Budget(seconds, threads, seed % 2**64, rollouts, controls))


def _greedy(lexicon: Lexicon, view: SeatView, count: int, budget: Budget) -> Analysis:
    with lexicon.searching(view) as searcher:
        return Analysis(tuple(candidate_at(searcher, number) for number in range(searcher.by_score(count))))


LEVELS = {
    level.name: level
    for level in (
        Level(
            "beginner",
            "Plays short, everyday words, misses most chances and never challenges.",
            HumanModel(attention=0.06, per_tile=0.3, per_word=0.25).analyze,
            average_score=230,
            elo=-206,
            challenges=False,
        ),
        Level(
            "novice",
            "Plays everyday words, but misses many hooks and most long words.",
            HumanModel(attention=0.3, per_tile=0.6, per_word=0.55).analyze,
            average_score=277,
            elo=400,
        ),
        Level(
            "casual",
            "Plays everyday words well, but now and then overlooks the best play.",
            HumanModel(attention=0.95, per_tile=0.95, per_word=0.95).analyze,
            average_score=322,
            elo=824,
        ),
        Level(
            "club",
            "Knows the two-letter words and some other rare ones, and misses a hook or a bingo at times.",
            HumanModel(attention=0.9, per_tile=0.9, per_word=0.85, studied=(100, 50, 25, 10)).analyze,
            average_score=364,
            elo=1120,
        ),
        Level(
            "veteran",
            "Knows most short words and half of the rare long ones, and seldom overlooks a play.",
            HumanModel(attention=0.95, per_tile=0.95, per_word=0.95, studied=(100, 90, 65, 50)).analyze,
            average_score=397,
            elo=1355,
        ),
        Level(
            "greedy",
            "Knows every word and always plays the highest score.",
            _greedy,
            average_score=429,
            elo=1500,
            compiled=Searcher.by_score,
        ),
        Level(
            "scrabbler",
            "Plays the highest score once a few classic rules of thumb have had their say.",
            scrabbler.analyze,
            average_score=437,
            elo=1575,
        ),
        Level(
            "strong",
            "Weighs the score, the tiles it keeps and the board it leaves, and plans its last turns.",
            static.analyze,
            average_score=444,
            elo=1657,
            compiled=Searcher.by_static_eval,
        ),
        Level(
            "sharp",
            "Plays for the win at once: it closes the board when ahead, and opens it when behind.",
            sharp.analyze,
            average_score=444,
            elo=1690,
        ),
        Level(
            "expert",
            "Simulates the turns ahead to find the best chance of winning, and searches endgames deeply.",
            expert.analyze,
            average_score=445,
            elo=1707,
            slow=True,
        ),
    )
}
