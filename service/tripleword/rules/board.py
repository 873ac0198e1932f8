"""The tiles that have been laid."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from tripleword.rules.moves import Move, Placed, Play
from tripleword.rules.tiles import BLANK

ACROSS = (0, 1)
DOWN = (1, 0)

Direction = tuple[int, int]


class Board(Struct, frozen=True, cache_hash=True):
    """`squares` runs row by row, with "" for an empty square."""

    size: int
    squares: tuple[str, ...]

    @classmethod
    def empty(cls, size: int) -> "Board":
        return cls(size, ("",) * size * size)

    @property
    def is_empty(self) -> bool:
        return not any(self.squares)

    @property
    def tile_count(self) -> int:
        return len(self.squares) - self.squares.count("")

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [self.squares[start : start + self.size] for start in range(0, len(self.squares), self.size)]

    def holds(self, row: int, col: int) -> bool:
        """Whether there is such a square."""
        return 0 <= row < self.size and 0 <= col < self.size

    def at(self, row: int, col: int) -> str:
        """The tile on a square: "" if it is empty or off the board."""
        size = self.size
        return self.squares[row * size + col] if 0 <= row < size and 0 <= col < size else ""

    def used(self) -> list[str]:
        """Every tile on the board, as it was on a rack."""
        return [BLANK if tile.islower() else tile for tile in filter(None, self.squares)]

    def place(self, tiles: Iterable[Placed]) -> "Board":
        squares = list(self.squares)
        for placed in tiles:
            squares[placed.row * self.size + placed.col] = placed.tile
        return Board(self.size, tuple(squares))

    def along(self, line: Iterable[Move]) -> Iterator[tuple[Move, "Board"]]:
        """Each move of a line that starts here, with the board before it."""
        board = self
        for move in line:
            yield move, board
            board = board.place(move.tiles) if isinstance(move, Play) else board

    def lift(self, tiles: Iterable[Placed]) -> "Board":
        return self.place(Placed(placed.row, placed.col, "") for placed in tiles)

    def run(self, row: int, col: int, direction: Direction) -> list[Placed]:
        """The unbroken line of tiles through an occupied square."""
        down, right = direction
        while self.at(row - down, col - right):
            row, col = row - down, col - right
        tiles = []
        while tile := self.at(row, col):
            tiles.append(Placed(row, col, tile))
            row, col = row + down, col + right
        return tiles
