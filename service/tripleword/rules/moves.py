"""What a seat can do with its turn."""

from msgspec import Struct

from tripleword.rules.tiles import Tiles, on_rack


class Placed(Struct, frozen=True, array_like=True, order=True):
    """A tile on a square. Lower case is a blank."""

    row: int
    col: int
    tile: str


class Play(Struct, frozen=True):
    """Tiles to lay, in reading order, so that two plays that do the same are equal."""

    tiles: tuple[Placed, ...]

    @property
    def used(self) -> Tiles:
        """The tiles that leave the rack."""
        return tuple(on_rack(placed.tile) for placed in self.tiles)


class Exchange(Struct, frozen=True):
    tiles: Tiles


class Pass(Struct, frozen=True):
    pass


Move = Play | Exchange | Pass
