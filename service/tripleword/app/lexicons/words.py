"""Looking words up: the judge, and searches by pattern and by rack."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tripleword.app.service import Service
from tripleword.formats.notation import split_tiles
from tripleword.formats.text import composed, quoted
from tripleword.formats.word_list import as_played
from tripleword.rules.errors import invalid
from tripleword.rules.layout import MAX_SIZE
from tripleword.rules.tiles import MAX_TILE_LENGTH, Tiles, TileSet
from tripleword.store.lexicons import lexicons
from tripleword.store.lexicons.lexicons import LexiconRecord

LONGEST_WORD = MAX_SIZE * (MAX_TILE_LENGTH + len("[]"))


class Verdict(Struct, frozen=True):
    word: str
    valid: bool
    definition: str | None
    credit: str | None = None


def judge(service: Service, record: LexiconRecord, typed: Sequence[str]) -> list[Verdict]:
    tile_set = record.tile_set
    lexicon = service.lexicons.open(record.digest, tile_set)
    words = as_played(list(map(composed, typed)), tile_set, record.drop_accents)
    added = record.added_definitions
    own = lexicons.definitions(service.redis, record.definitions, words)
    others = lexicons.definitions(service.redis, added.key if added else None, words)
    verdicts = []
    for word, definition, other in zip(words, own, others, strict=True):
        valid = len(word) <= LONGEST_WORD and any(map(lexicon.__contains__, tile_set.spellings(word)))
        # Added definitions outlast a change of the list, so they may have words that it has lost.
        if added and other and valid and not definition:
            verdicts.append(Verdict(word, valid, other, added.credit))
        else:
            verdicts.append(Verdict(word, valid, definition))
    return verdicts


def pattern_of(text: str, tile_set: TileSet, drop_accents: bool | None = None) -> Tiles:
    """As in a word, CH is one tile wherever the set has it. `.` and `_` do for `?`."""
    pattern = list[str]()
    for part in filter(None, re.split(r"([?*._])", _letters(text, tile_set, drop_accents))):
        tiles = ("*" if part == "*" else "?",) if part in "?*._" else tile_set.spell(part)
        if not tiles:
            raise invalid(f"pattern: The {tile_set.name} tiles cannot spell {quoted(part)}.")
        pattern += tiles
    return tuple(pattern)


def rack_of(text: str, tile_set: TileSet, drop_accents: bool | None = None) -> Tiles:
    """As on a rack, C and H are two tiles and [CH] is one."""
    rack = tuple(_letters(tile, tile_set, drop_accents) for tile in split_tiles(text, tile_set))
    if unknown := [tile for tile in rack if tile != "?" and tile not in tile_set.counts]:
        raise invalid(f"rack: The {tile_set.name} set has no tile {quoted(unknown[0])}.")
    return rack


def _letters(text: str, tile_set: TileSet, drop_accents: bool | None) -> str:
    return "".join(as_played([composed(text)], tile_set, drop_accents))
