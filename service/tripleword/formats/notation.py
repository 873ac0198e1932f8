"""Moves as players write them: `8D WO.D`, `-QV` and `-`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tripleword.rules.board import ACROSS, DOWN, Board
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.layout import square_name
from tripleword.rules.moves import Exchange, Move, Pass, Placed, Play
from tripleword.rules.scoring import runs_formed
from tripleword.rules.shorthand import ON_BOARD, write_run
from tripleword.rules.shorthand import write_tiles as write_tiles
from tripleword.rules.tiles import BLANK, Tiles, TileSet, letter_of

_PLAY = re.compile(r"(?:([0-9]{1,2})([A-Za-z])|([A-Za-z])([0-9]{1,2}))\s+(\S+)")
_BRACKETED = r"\[([^\[\]]+)\]"
_WORD = re.compile(r"(?:[^()]|\([^()]+\))+")


def split_tiles(text: str, tile_set: TileSet | None = None) -> Tiles:
    """Each character is a tile, but for those in square brackets, which make one.

    A tile of `tile_set` needs no brackets if it cannot be misread: Catalan has NY, and no Y.
    """
    found = _tile_pattern(tile_set).findall(unicodedata.normalize("NFC", text))
    return tuple(long or short for long, short in found)


@lru_cache(maxsize=64)
def _tile_pattern(tile_set: TileSet | None) -> re.Pattern[str]:
    long_letters, letters = (tile_set.long_letters, tile_set.letters) if tile_set else ((), ())
    bare = [tile for tile in long_letters if not set(tile) <= set(letters)]
    return re.compile(rf"{_BRACKETED}|({'|'.join([*bare, '.'])})", re.DOTALL | re.IGNORECASE)


def parse_rack(text: str, tile_set: TileSet) -> Tiles:
    """Tiles off the board, in either case, with `?` for a blank."""
    tiles = tuple(map(tile_set.upper, split_tiles(text, tile_set)))
    for tile in tiles:
        if tile not in tile_set.counts:
            raise _no_such_tile(tile, tile_set)
    return tiles


def parse_play(text: str, board: Board, tile_set: TileSet) -> Play:
    """The tiles that the play adds. Whether they may lie there is for the referee to say."""
    match = _PLAY.fullmatch(text.strip())
    if not match or not _WORD.fullmatch(match[5]):
        raise _bad("Write a play as its first square and its word: 8D WORD runs across, D8 WORD down.")
    row, col = int(match[1] or match[4]) - 1, ord((match[2] or match[3]).upper()) - ord("A")
    down, right = ACROSS if match[1] else DOWN
    tiles, bracketed = [], False
    for tile in map(tile_set.tile, split_tiles(match[5], tile_set)):
        if tile in ("(", ")"):
            bracketed = tile == "("
            continue
        if tile == BLANK:
            raise _bad("Write a blank as the letter that it stands for, in lower case.")
        if tile != ON_BOARD and tile not in tile_set.values:
            raise _no_such_tile(tile, tile_set)
        there = board.at(row, col)
        if tile == ON_BOARD or bracketed:
            if not there or (tile != ON_BOARD and letter_of(tile) != letter_of(there)):
                square = square_name(row, col) if board.holds(row, col) else "a square off the board"
                raise _bad(f"The play goes through {square}, which holds {letter_of(there) or 'no tile'}.")
        elif letter_of(tile) != letter_of(there):
            tiles.append(Placed(row, col, tile))
        row, col = row + down, col + right
    return Play(tuple(tiles))


def read_tiles(sent: Iterable[Placed], tile_set: TileSet) -> Play:
    """A play that came tile by tile, whose blanks were put in lower case without knowing the alphabet."""
    laid = [
        Placed(each.row, each.col, tile_set.laid(letter_of(each.tile), each.tile.islower())) for each in sent
    ]
    for placed in laid:
        if placed.tile == BLANK:
            raise invalid("Give a blank the letter that it stands for, and set `blank`.")
        if placed.tile not in tile_set.values:
            raise invalid(f"The {tile_set.name} set has no tile {letter_of(placed.tile)!r}.")
    return Play(tuple(sorted(laid)))


def parse_move(text: str, board: Board, tile_set: TileSet) -> Move:
    text = text.strip()
    if text == "-":
        return Pass()
    if text.startswith("-"):
        return Exchange(parse_rack(text[1:], tile_set))
    return parse_play(text, board, tile_set)


def write_play(play: Play, board: Board) -> str:
    """The main word of a well-placed play, with a dot for each tile that `board` already holds."""
    return write_run(runs_formed(board, play)[0], board)


def write_move(move: Move, board: Board) -> str:
    if isinstance(move, Play):
        return write_play(move, board)
    return "-" + (write_tiles(move.tiles) if isinstance(move, Exchange) else "")


def _no_such_tile(tile: str, tile_set: TileSet) -> Refusal:
    long = [letter for letter in tile_set.letters if len(letter) > 1]
    hint = f" Write a tile of several letters in brackets, as [{long[0]}]." if long else ""
    return _bad(f"The {tile_set.name} set has no tile {tile!r}.{hint}")


def _bad(detail: str) -> Refusal:
    return Refusal(Code.BAD_NOTATION, detail)
