"""What is fixed when a game is created."""

from collections.abc import Callable

from msgspec import Struct, field
from msgspec.structs import replace

from tripleword.rules.clock import SECOND, Clock
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options
from tripleword.rules.position import Position
from tripleword.rules.seat_view import LastMove
from tripleword.rules.seek import Seek
from tripleword.rules.tiles import TileSet


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    creator: str
    lexicon: str  # the name it had then
    lexicon_digest: str
    lexicon_known_as: str | None = None  # its name in other programs
    # Which of the list's values the computer plays by; None for the latest.
    values_version: int | None = field(default=None, name="values_stamp")
    tile_set: TileSet
    layout: Layout
    options: Options
    seed: str  # secret until the game is over
    seed_chosen: bool = False
    position: Position | None = None  # its racks are secret
    position_last_move: LastMove | None = None  # the turn that led to it
    first: int | None = None  # the seat that starts without a draw
    clock: Clock | None = None
    abandons_no_show: bool = False  # a seat that runs out of time before its first turn does not lose
    challenge_window: int = 5 * SECOND
    assistance: bool | None = None  # None leaves it to be settled at the start
    assist_bots: bool = False  # they may list their moves even with `assistance` off
    bars_analysis: bool = False  # while it is played, its players get no analysis or word search of any kind
    private: bool = False
    rated: bool = False
    tournament: str | None = None
    imported: bool = False
    variant: str | None = None  # an imported record's, if its words were judged by other rules
    rules_guessed: bool = False  # an imported record's, if it did not state them
    title: str | None = None  # an imported record's
    revision: int = 0  # how often names in the game have been replaced
    rematch_of: str | None = None
    seek: Seek | None = None
    metadata: str | None = None  # an app's own JSON, which only its owner may see
    metadata_owner: str | None = None
    # The same, of the seek that was paired with this game's. These two are set as its player joins.
    paired_metadata: str | None = None
    paired_owner: str | None = None

    def metadata_of(self, is_own: Callable[[str], bool]) -> str | None:
        """The metadata for a reader, given which players count as the reader's own."""
        if self.metadata_owner and is_own(self.metadata_owner):
            return self.metadata
        return self.paired_metadata if self.paired_owner and is_own(self.paired_owner) else None

    def without_metadata_of(self, player_id: str) -> "Terms":
        terms = self
        if terms.metadata_owner == player_id:
            terms = replace(terms, metadata=None, metadata_owner=None)
        if terms.paired_owner == player_id:  # a rematch has it from its start
            terms = replace(terms, paired_metadata=None, paired_owner=None)
        return terms

    @property
    def prearranged(self) -> bool:
        """Whether somebody may know the bag or the racks."""
        return self.seed_chosen or self.position is not None
