"""A file of definitions: a licence in `#` comments at the top, and then a word and its meaning a line."""

from collections.abc import Container
from itertools import takewhile

from msgspec import Struct

from tripleword.formats.packed import unpack
from tripleword.formats.text import bad_file, check_size, decode, printable
from tripleword.formats.word_lines import split_entry, split_lines
from tripleword.formats.word_list import MAX_BYTES, MAX_LINES, as_played
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.tiles import TileSet

MAX_CREDIT = 200
MAX_LICENCE = 5000


class Definitions(Struct, frozen=True):
    meanings: dict[str, str]  # by the word as it is written
    licence: str

    def of_words(
        self, listed: Container[str], tile_set: TileSet, drop_accents: bool | None
    ) -> dict[str, str]:
        """Those of the listed words, by the word as it is played. The first for a word wins."""
        played = as_played(list(self.meanings), tile_set, drop_accents)
        pairs = zip(reversed(played), reversed(self.meanings.values()), strict=True)
        return {word: meaning for word, meaning in pairs if word in listed}


def read_definitions(data: bytes) -> Definitions:
    check_size(len(data := unpack(data, MAX_BYTES)), MAX_BYTES, "file of definitions")
    if (text := decode(data)).count("\n") > MAX_LINES:
        raise Refusal(Code.TOO_LARGE, f"A file of definitions has at most {MAX_LINES:,} lines.")
    lines = split_lines(text.lstrip("\ufeff \n"))
    comments = takewhile(lambda line: line.startswith("#"), lines)
    licence = "\n".join(printable(line[1:].strip()) for line in comments).strip()
    if len(licence) > MAX_LICENCE:
        raise bad_file(f"The comments at the top are its licence, which may have {MAX_LICENCE:,} characters.")
    meanings = dict[str, str]()
    for word, meaning in map(split_entry, lines):
        if word and meaning:
            meanings.setdefault(word, meaning)
    if not meanings:
        raise bad_file("The file has no definitions. A line has a word, and then a tab and its meaning.")
    return Definitions(meanings, licence)


def write_definitions(definitions: Definitions) -> bytes:
    lines = [f"# {line}" for line in definitions.licence.splitlines()]
    for word, meaning in definitions.meanings.items():
        lines.append('{}\t"{}"'.format(word, meaning.replace('"', '""')))
    return "\n".join(lines).encode()
