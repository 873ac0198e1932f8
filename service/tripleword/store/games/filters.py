"""Which games a reader asks for, and joining what each store finds into one page."""

from collections.abc import Sequence

from msgspec import Struct

from tripleword.rules.game import Game
from tripleword.store.core.paging import Page
from tripleword.store.games import listings
from tripleword.store.games.contestants import part_of
from tripleword.tournaments.ratings import GameOutcome


class GameFilter(Struct, frozen=True, kw_only=True):
    """With no contestant, it is of the public list. `opponent` and `outcome` are the contestant's."""

    contestant: str | None = None
    opponent: str | None = None
    outcome: GameOutcome | None = None
    lexicon: str | None = None
    tournament: str | None = None
    rated: bool | None = None
    since: int | None = None  # these two bound when a game was created, which is the order of every list
    until: int | None = None

    @property
    def narrows(self) -> bool:
        """Whether it asks for less than all of a list."""
        return self != GameFilter(contestant=self.contestant)

    @property
    def finished_only(self) -> bool:
        """`lexicon` and `rated` apply to any game, and the other conditions to finished ones."""
        return self != GameFilter(contestant=self.contestant, lexicon=self.lexicon, rated=self.rated)

    @property
    def lowest_entry(self) -> str:
        return listings.time_prefix(self.since or 0)

    def below(self, cursor: str | None) -> str | None:
        """What every entry of the page must be less than."""
        until = None if self.until is None else listings.time_prefix(self.until) + "0"  # less than any id
        return min(filter(None, (cursor, until)), default=None)

    def matches(self, game: Game) -> bool:
        if self.contestant:
            part = part_of(game, self.contestant)
            if not part or self.opponent not in (None, *part.opponents):
                return False
            if self.outcome not in (None, part.outcome):
                return False
        return (
            self.lexicon in (None, game.terms.lexicon)
            and self.tournament in (None, game.terms.tournament)
            and self.rated in (None, game.rated)
            and game.created_at >= (self.since or 0)
        )


class Scan(Struct, frozen=True):
    """What a search found in one list, newest first."""

    entries: Sequence[str]
    reached: str | None  # the last entry that it read, which the reader may see; None if it read them all


def merge(scans: Sequence[Scan], limit: int) -> Page[str]:
    """The entries as far as every scan has read. One that is in two stores comes once."""
    reached = max((scan.reached for scan in scans if scan.reached), default=None)
    entries = sorted(
        {each for scan in scans for each in scan.entries if each >= (reached or "")}, reverse=True
    )
    return Page(entries[:limit], entries[limit - 1] if len(entries) > limit else reached)
