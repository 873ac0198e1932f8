"""The printed board: its size, premiums and star."""

from msgspec import Struct

from tripleword.rules.errors import invalid

MIN_SIZE = 5
MAX_SIZE = 21

# A square's symbol, and what it multiplies a letter and a word by.
PREMIUMS = {".": (1, 1), "d": (2, 1), "t": (3, 1), "q": (4, 1), "D": (1, 2), "T": (1, 3), "Q": (1, 4)}


class Layout(Struct, frozen=True, cache_hash=True):
    name: str
    rows: tuple[str, ...]
    star: tuple[int, int]

    @property
    def size(self) -> int:
        return len(self.rows)

    def premium(self, row: int, col: int) -> tuple[int, int]:
        """The letter and word multipliers of a square."""
        return PREMIUMS[self.rows[row][col]]

    def check(self) -> None:
        """Refuses a board that a game cannot be played on."""
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise invalid(f"A board has {MIN_SIZE} to {MAX_SIZE} rows, not {self.size}.")
        for number, row in enumerate(self.rows, 1):
            if len(row) != self.size:
                raise invalid(f"A board is square, but row {number} has {len(row)} of {self.size} squares.")
            if unknown := set(row) - PREMIUMS.keys():
                raise invalid(f"Row {number} has {min(unknown)!r}; a square is one of {' '.join(PREMIUMS)}.")
        if not all(0 <= index < self.size for index in self.star):
            raise invalid("The star is off the board.")


def square_name(row: int, col: int) -> str:
    return f"{chr(ord('A') + col)}{row + 1}"
