"""Hunspell dictionaries: a .dic of stems, and an .aff that says which of them are words by themselves."""

import re
from collections.abc import Callable
from itertools import islice

from msgspec import Struct

_SAMPLE_SIZE = 10_000
_NOT_ALONE = (b"NEEDAFFIX", b"PSEUDOROOT", b"ONLYINCOMPOUND")  # the second is the first's old name
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}  # where Python has another name
# A stem, its flags, and then what kind of word it is.
_ENTRY = re.compile(r"(?P<stem>(?:(?! [a-z]{2}:)[^/\t])*+)(?:/(?P<flags>[^\t ]*))?")

_NO_AFFIX_FILE = (
    "This Hunspell dictionary came without its .aff file, so stems that are not words by themselves were "
    "kept. Put the .aff beside the .dic, or send both in a zip."
)
_STEMS_ONLY = (
    "A Hunspell dictionary lists stems, and not their inflected forms. "
    "`tripleword lexicon languages NAME` shows how to get those, for the languages where that works."
)


class Stems(Struct, frozen=True):
    words: list[str]
    not_words: list[str]  # forbidden spellings, and stems that need an affix or a compound
    notes: tuple[str, ...]


def is_dictionary(text: str) -> bool:
    """Whether it begins as a .dic does: a count, then stems, some with the flags of their affixes."""
    top = [line for line in map(str.strip, text[:_SAMPLE_SIZE].split("\n")) if line and line[0] != "#"]
    return bool(top) and top[0].isdigit() and any(re.match(r"[^\s/]+/\S", line) for line in top)


def encoding_of(affixes: bytes) -> str | None:
    """That of the .dic."""
    name = b"".join(_settings(affixes, b"SET")[:1]).decode("ascii", "replace").lower()
    return _ENCODINGS.get(name, name) or None


def read_stems(text: str, affixes: bytes | None, encoding: str) -> Stems:
    """A stem is a word if one of its entries lets it stand alone, and none forbids it."""
    flags_of = _flag_reader(affixes or b"")
    forbidding = set(_settings(affixes or b"", b"FORBIDDENWORD"))
    restricting = forbidding.union(*(_settings(affixes or b"", name) for name in _NOT_ALONE))
    words, restricted, forbidden = list[str](), list[str](), set[str]()
    lines = (line for line in map(str.strip, text.split("\n")) if line and line[0] != "#")
    for entry in islice(filter(None, map(_ENTRY.match, lines)), 1, None):
        if stem := entry["stem"].strip():
            written = entry["flags"].encode(encoding, "replace") if restricting and entry["flags"] else b""
            flags = restricting.intersection(flags_of(written)) if written else set()
            (restricted if flags else words).append(stem)
            if flags & forbidding:
                forbidden.add(stem)
    words = [word for word in words if word not in forbidden]
    has_forms = affixes is None or _settings(affixes, b"SFX") or _settings(affixes, b"PFX")
    notes = (_NO_AFFIX_FILE,) * (affixes is None) + (_STEMS_ONLY,) * bool(has_forms and "/" in text)
    return Stems(words, sorted(set(restricted).difference(words)), notes)


def _settings(affixes: bytes, name: bytes) -> list[bytes]:
    """The first value on each line with that keyword. As bytes, since a flag need not be valid text."""
    return re.findall(rb"(?:^|\A\xef\xbb\xbf)%b[ \t]+([^ \t\r\n]+)" % name, affixes, re.MULTILINE)


def _flag_reader(affixes: bytes) -> Callable[[bytes], list[bytes]]:
    """A flag is one byte, unless FLAG says otherwise. With AF lines, an entry has the number of one."""
    patterns = {b"long": rb"..", b"num": rb"[0-9]+", b"UTF-8": rb".[\x80-\xbf]*"}
    split = re.compile(patterns.get(b"".join(_settings(affixes, b"FLAG")[:1]), rb"."), re.DOTALL).findall
    aliases = {
        b"%d" % number: split(flags) for number, flags in enumerate(_settings(affixes, b"AF")) if number
    }
    return (lambda number: aliases.get(number, [])) if aliases else split
