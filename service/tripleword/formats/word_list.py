"""Word lists: from a file as people have it to the words that a set of tiles can spell."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from tripleword.formats import hunspell
from tripleword.formats.kwg import is_kwg, read_kwg
from tripleword.formats.packed import affix_file, unpack
from tripleword.formats.text import bad_file, check_size, decode, quoted
from tripleword.formats.tile_sets import language_of, shipped_tile_sets
from tripleword.formats.word_lines import (
    could_be_phrase,
    split_entry,
    split_lines,
    title_lines,
)
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.tiles import TileSet

MAX_BYTES = 100 * 2**20
MAX_LINES = 6_000_000
SHIPPED_WORD_LISTS = ("english", "common")

_BATCH = 50_000
_EXAMPLES = 5
_LONGEST_WRITTEN = 200
_ACCENTS_DROPPED = frozenset(
    {"afrikaans", "catalan", "danish", "dutch", "french", "german", "greek", "italian", "norwegian"}
    | {"pinyin", "portuguese", "romanian", "spanish", "swedish", "turkish", "welsh"}
)
_LIGATURES = {"Œ": "OE", "Æ": "AE", "Ĳ": "IJ", "ẞ": "SS", "Ŀ": "L·", "Ǆ": "DŽ", "Ǉ": "LJ", "Ǌ": "NJ"}


class ReadOptions(Struct, frozen=True, kw_only=True):
    """How to read a list."""

    longest: int = 15  # the width of the board
    encoding: str | None = None
    drop_accents: bool | None = None  # those that no tile has; by default, as the language's players do
    skip_names: bool = False  # words that begin with a capital
    skip_abbreviations: bool = False  # words with a capital after the first letter
    force: bool = False  # even if the list seems to be for other tiles


class Reason(StrEnum):
    TITLE = "title"
    NAME = "name"
    ABBREVIATION = "abbreviation"
    DUPLICATE = "duplicate"
    NOT_LETTERS = "not_letters"
    NO_TILES = "no_tiles"
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    NOT_A_WORD = "not_a_word"


class Skipped(Struct, frozen=True):
    reason: Reason
    count: int
    examples: tuple[str, ...]


class WordList(Struct, frozen=True):
    """`words` are upper case and sorted. `digest` covers them and the tiles, and so names a lexicon."""

    words: tuple[str, ...]
    tile_set: TileSet
    digest: str
    definitions: dict[str, str] = {}
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()  # what whoever gave the file should know

    @classmethod
    def of(cls, words: Iterable[str], tile_set: TileSet) -> "WordList":
        """From words that are already upper case, distinct and fit to play."""
        ordered = tuple(sorted(words))
        digest = hashlib.sha256(msgspec.json.encode(tile_set.kinds))
        digest.update("\n".join(ordered).encode())
        return cls(ordered, tile_set, digest.hexdigest())

    def __repr__(self) -> str:
        return f"<WordList of {len(self.words)} words for the {self.tile_set.name} tiles>"


@cache
def shipped_word_list(name: str) -> WordList:
    if name not in SHIPPED_WORD_LISTS:
        raise invalid(f"The word lists that ship are {' and '.join(SHIPPED_WORD_LISTS)}.")
    text = (files("tripleword_dictionaries") / "words" / f"{name}.txt").read_text(encoding="ascii")
    return WordList.of(text.split(), shipped_tile_sets()["english"])


def read_word_list(data: bytes, tile_set: TileSet, options: ReadOptions | None = None) -> WordList:
    options = options or ReadOptions()
    check_size(len(data), MAX_BYTES, "word list")
    left_out: dict[Reason, list[str]] = {reason: [] for reason in Reason}
    data, affixes = unpack(data, MAX_BYTES), affix_file(data, MAX_BYTES)
    check_size(len(data), MAX_BYTES, "word list, once unpacked,")
    notes: tuple[str, ...] = ()
    if is_kwg(data):
        written, defined = read_kwg(data, tile_set, MAX_LINES, options.force), dict[str, str]()
        options = msgspec.structs.replace(options, skip_names=False, skip_abbreviations=False)
    else:
        encoding = options.encoding or hunspell.encoding_of(affixes or b"")
        written, defined, notes = _entries(data, encoding, affixes, left_out)
    kept = _playable(_as_played_in_batches(written, tile_set, options, left_out), tile_set, options, left_out)
    _check_fit(len(kept), tile_set, options, left_out)
    defined = {word: meaning for word, meaning in defined.items() if not _unwanted(word, options)}
    played = as_played(list(defined), tile_set, options.drop_accents)
    definitions = dict(zip(reversed(played), reversed(defined.values()), strict=True))
    return msgspec.structs.replace(
        WordList.of(kept, tile_set),
        definitions={word: definitions[word] for word in kept if word in definitions} if defined else {},
        skipped=tuple(
            Skipped(reason, len(entries), tuple(quoted(entry)[1:-1] for entry in entries[:_EXAMPLES]))
            for reason, entries in left_out.items()
            if entries
        ),
        notes=notes,
    )


def as_played(words: Sequence[str], tile_set: TileSet, drop_accents: bool | None = None) -> list[str]:
    """Words in the letters on the tiles: `cœur` is COEUR, and in French `été` is ETE."""
    if not words:
        return []
    text, alphabet = "\n".join(words), set("".join(tile_set.letters))
    if drop_accents is None:
        drop_accents = language_of(tile_set.name) in _ACCENTS_DROPPED
    if drop_accents and not text.isascii():
        # Before the case changes, which for ΐ or a Turkish î would give other letters.
        for char in set(text):
            if not set(tile_set.upper(char)) <= alphabet and (plain := _plain(char, tile_set, alphabet)):
                text = text.replace(char, plain)
    text = tile_set.upper(text)
    if not text.isascii():
        for char in _LIGATURES.keys() - alphabet:
            text = text.replace(char, _LIGATURES[char])
    for tile in tile_set.long_letters:
        if "·" in tile:
            text = re.sub(tile.replace("·", "[.•]"), tile, text)
    played = text.split("\n")
    return [_with_fewest_brackets(word, tile_set) for word in played] if "[" in text else played


def _plain(char: str, tile_set: TileSet, alphabet: set[str]) -> str | None:
    """The letter without its accents, if that is on a tile."""
    base = unicodedata.normalize("NFD", char)[0]
    return base if tile_set.upper(base) in alphabet else None


def _with_fewest_brackets(word: str, tile_set: TileSet) -> str:
    """So that one run of tiles has one spelling: BA[N][G]OR is BA[N]GOR, and [CH]ICO is CHICO."""
    if (
        "[" in word
        and tile_set.long_letters
        and len(word) <= _LONGEST_WRITTEN
        and (tiles := tile_set.spell(word))
    ):
        return tile_set.write_word(tiles)
    return word


def _entries(
    data: bytes, encoding: str | None, affixes: bytes | None, left_out: dict[Reason, list[str]]
) -> tuple[list[str], dict[str, str], tuple[str, ...]]:
    """The words as they are written, the definitions of those that have one, and notes on the file."""
    text = decode(data, encoding)
    if text.count("\n") > MAX_LINES:
        raise Refusal(Code.TOO_LARGE, f"A word list has at most {MAX_LINES:,} lines.")
    if affixes is not None or hunspell.is_dictionary(text):
        stems = hunspell.read_stems(text, affixes, encoding or "utf-8")
        left_out[Reason.NOT_A_WORD] = stems.not_words
        return stems.words, {}, stems.notes
    lines = split_lines(text)
    for place in title_lines(lines):
        left_out[Reason.TITLE].append(lines[place])
        lines[place] = ""
    words, defined, phrases = [], dict[str, str](), dict[int, str]()
    for line in lines:
        if line.isalpha():
            words.append(line)
        elif line:
            word, definition = split_entry(line)
            if word:
                words.append(word)
                if definition:
                    defined.setdefault(word, definition)
                    if could_be_phrase(line):
                        phrases[len(words) - 1] = line.strip()
    # In a list of bare words, the rare "ad hoc" is a phrase, and not AD with its definition.
    if 50 * max(len(defined), len(phrases)) < len(words):
        for place, phrase in phrases.items():
            defined.pop(words[place], None)
            words[place] = phrase
    if len(words) == 1 and defined:
        raise bad_file("The file has one line. A word list has one word on each line.")
    return words, defined, ()


def _unwanted(word: str, options: ReadOptions) -> Reason | None:
    if word.islower():
        return None
    if options.skip_abbreviations and word[1:] != word[1:].lower():
        return Reason.ABBREVIATION
    return Reason.NAME if options.skip_names and word[0].isupper() else None


def _as_played_in_batches(
    written: list[str], tile_set: TileSet, options: ReadOptions, left_out: dict[Reason, list[str]]
) -> Iterator[str]:
    """Empties `written`. A long list is never held twice, and no one step starves the other threads."""
    while batch := written[:_BATCH]:
        del written[:_BATCH]
        wanted: list[str] = []
        for word in batch:
            (left_out[reason] if (reason := _unwanted(word, options)) else wanted).append(word)
        yield from as_played(wanted, tile_set, options.drop_accents)


def _playable(
    words: Iterable[str], tile_set: TileSet, options: ReadOptions, left_out: dict[Reason, list[str]]
) -> list[str]:
    long = tile_set.long_letters
    short = "".join(tile for tile in tile_set.letters if len(tile) == 1)
    tile = "|".join([*long, f"[{short}]"] if short else long)
    # Atomic, because C and H are CH unless they are in brackets.
    tile = rf"(?>{tile}|\[(?:{tile})\])" if long else tile
    fits = re.compile(f"{tile}{{2,{options.longest}}}").fullmatch
    spelt = re.compile(f"{tile}++").fullmatch
    kept, seen = list[str](), set[str]()
    for word in words:
        if word in seen:
            left_out[Reason.DUPLICATE].append(word)
        elif fits(word):
            kept.append(word)
        elif spelt(word):
            left_out[Reason.TOO_SHORT if word in tile_set.counts else Reason.TOO_LONG].append(word)
        else:
            left_out[Reason.NO_TILES if word.replace("·", "").isalpha() else Reason.NOT_LETTERS].append(word)
        seen.add(word)
    return kept


def _check_fit(kept: int, tile_set: TileSet, options: ReadOptions, left_out: dict[Reason, list[str]]) -> None:
    foreign = left_out[Reason.NO_TILES]
    total = kept + len(foreign) + len(left_out[Reason.TOO_SHORT]) + len(left_out[Reason.TOO_LONG])
    if foreign and 10 * len(foreign) >= total and not (options.force and kept):
        known = re.compile("|".join(sorted(tile_set.letters, key=len, reverse=True)))
        missing = " ".join(char for char, _ in Counter(known.sub("", "".join(foreign))).most_common(12))
        raise bad_file(
            f"The {tile_set.name} tiles cannot spell {len(foreign):,} of these {total:,} words: they lack "
            f"{missing}. Name the list's tile set or its encoding, have its accents dropped, or force it."
        )
    if not kept:
        reason, entries = max(left_out.items(), key=lambda item: len(item[1]))
        example = f" Most were skipped as {reason}, such as {quoted(entries[0])}." if entries else ""
        raise bad_file(f"The file has no words that can be played.{example}")
