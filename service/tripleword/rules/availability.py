"""The games that a bot accepts."""

from msgspec import Struct

from tripleword.rules.clock import seconds_a_move
from tripleword.rules.terms import Terms


class Accepts(Struct, frozen=True, omit_defaults=True):
    """A field that is None sets no condition."""

    lexicons: list[str] | None = None
    min_move_seconds: float | None = None
    max_move_seconds: float | None = None
    rated: bool | None = None
    games_at_once: int | None = None

    def objection(self, terms: Terms, playing: int) -> str | None:
        """Why a bot that is playing so many games declines one on these terms, if it does."""
        seconds = seconds_a_move(terms.clock)
        if self.lexicons is not None and terms.lexicon not in self.lexicons:
            return f"I play only with these word lists: {', '.join(self.lexicons)}."
        if self.min_move_seconds is not None and seconds < self.min_move_seconds:
            return f"I need a clock that gives at least {self.min_move_seconds:g} s a move."
        if self.max_move_seconds is not None and seconds > self.max_move_seconds:
            return f"I need a clock that gives at most {self.max_move_seconds:g} s a move."
        if self.rated not in (None, terms.rated):
            return f"I play only {'rated' if self.rated else 'unrated'} games."
        if self.games_at_once is not None and playing >= self.games_at_once:
            return f"I am busy: I play at most {self.games_at_once} at once. Try again later."
        return None
