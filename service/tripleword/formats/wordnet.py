"""Definitions from WordNet's database files, whose format is in its manual page wndb(5)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from tripleword.formats import inflections
from tripleword.formats.definitions import MAX_CREDIT, Definitions
from tripleword.formats.text import bad_file

DEBIAN_FOLDER = Path("/usr/share/wordnet")

_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}  # by the name of their files
_INFLECT = {"noun": inflections.plurals, "verb": inflections.verb_forms, "adj": inflections.comparatives}
_OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
_OFFENSIVE = "[offensive]"
_SENSES_SHOWN = 2
_PLAYABLE = re.compile("[a-z]{2,}")  # which leaves out names, abbreviations and phrases
_EXAMPLES = re.compile(r'[;:,]\s*(?:e\.g\.,?\s*)?".*')


class _Synset(Struct, frozen=True):
    words: list[str]
    usages: list[tuple[str, int]]  # a noun's offset, and the number of the word so used, or 0 for all
    gloss: str


class _Entry(Struct, frozen=True):
    """A word as one part of speech."""

    lemma: str
    part: str
    senses: list[str]  # the commonest first
    attested: int  # how many of its senses WordNet found in its corpus


def read_wordnet(folder: Path) -> tuple[Definitions, str]:
    """The definitions of its words and their inflections, and the line that credits them."""
    folder = folder / "dict" if (folder / "dict").is_dir() else folder
    try:
        readings = _readings(folder)
        licence = _licence(folder)
    except FileNotFoundError as error:
        raise bad_file(
            f"WordNet is not in {folder}: it has no {Path(error.filename).name}. On Debian or Ubuntu, "
            "install wordnet-base. Otherwise name WordNet's folder with --wordnet."
        ) from None
    except (ValueError, LookupError):
        raise bad_file(f"The files in {folder} are damaged, or are not WordNet's.") from None
    credit = re.search(r"^.*WordNet.*Copyright[^.\n]*", licence, re.MULTILINE)
    meanings = {word: _definition(word, entries) for word, entries in readings.items()}
    return Definitions(meanings, licence), credit[0][:MAX_CREDIT] if credit else "WordNet"


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig").splitlines()


def _records(path: Path) -> Iterator[str]:
    """The lines of the licence, at the top of a file, begin with spaces."""
    return (line for line in _lines(path) if line and not line.startswith(" "))


def _licence(folder: Path) -> str:
    numbered = (line.strip() for line in _lines(folder / "data.adv") if line.startswith(" "))
    return "\n".join(line.partition(" ")[2].strip() for line in numbered)


def _readings(folder: Path) -> dict[str, list[_Entry]]:
    """For each word, the entries that it is the lemma or an inflection of."""
    readings = defaultdict[str, list[_Entry]](list)
    offensive = set[str]()
    for part in _PARTS:
        synsets = dict(map(_synset, _records(folder / f"data.{part}")))
        if part == "noun":
            offensive = {offset for offset, each in synsets.items() if each.words[0] in _OFFENSIVE_USAGES}
        entries = {each.lemma: each for each in _entries(folder, part, synsets, offensive)}
        irregular = {form: bases for form, *bases in map(str.split, _records(folder / f"{part}.exc"))}
        for form, lemma in _forms(part, set(entries), irregular):
            if entries[lemma] not in readings[form]:
                readings[form].append(entries[lemma])
    return readings


def _synset(line: str) -> tuple[str, _Synset]:
    data, gloss = line.split(" | ", 1)
    fields = data.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    return (
        fields[0],
        _Synset(
            [word.partition("(")[0] for word in fields[4:end:2]],  # an adjective may have a mark, such as (p)
            [(fields[at + 1], int(fields[at + 3][:2], 16)) for at in pointers if fields[at] == ";u"],
            gloss,
        ),
    )


def _entries(folder: Path, part: str, synsets: dict[str, _Synset], offensive: set[str]) -> Iterator[_Entry]:
    """An offensive sense is given only for a word that has no other."""
    for lemma, _, count, *rest in map(str.split, _records(folder / f"index.{part}")):
        if not _PLAYABLE.fullmatch(lemma):
            continue
        polite, rude = list[str](), list[str]()
        for synset in (synsets[offset] for offset in rest[-int(count) :]):
            if lemma in synset.words:  # the index is in lower case, even for a name
                number, sense = synset.words.index(lemma) + 1, _EXAMPLES.sub("", synset.gloss).strip(" ;:")
                if any(usage in offensive and word in (0, number) for usage, word in synset.usages):
                    rude.append(f"{_OFFENSIVE} {sense}")
                else:
                    polite.append(sense)
        if senses := polite or rude[:1]:
            yield _Entry(lemma, part, senses[:_SENSES_SHOWN], int(rest[-int(count) - 1]))


def _forms(part: str, lemmas: set[str], irregular: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Each form with its lemma. A form that is listed as irregular is never a regular one as well."""
    for lemma in sorted(lemmas):
        yield lemma, lemma
    for form, bases in irregular.items():
        if _PLAYABLE.fullmatch(form):
            yield from ((form, base) for base in bases if base in lemmas)
    for lemma in sorted(lemmas) if part in _INFLECT else ():
        for form in _INFLECT[part](lemma):
            # SINGED is from SINGE, and not from SING.
            if form not in irregular and not (form == f"{lemma}ed" and f"{lemma}e" in lemmas):
                yield form, lemma


def _definition(word: str, entries: list[_Entry]) -> str:
    """The first sense of each of the likeliest readings, or the first senses of the only one."""
    entries = [each for each in entries if not each.senses[0].startswith(_OFFENSIVE)] or entries
    if any(each.lemma == word for each in entries):  # OFFER only looks like a comparative
        entries = [each for each in entries if each.lemma == word or each.part != "adj"]
    first, *others = sorted(entries, key=lambda each: (-each.attested, each.lemma != word))
    others.sort(key=lambda each: each.lemma == first.lemma)  # so that LEAVES has both LEAVE and LEAF
    likeliest = [first, *others][:_SENSES_SHOWN]
    return " ".join(
        f"({_PARTS[each.part]}{'' if each.lemma == word else f', from {each.lemma}'}) "
        + ". Also: ".join(each.senses[: _SENSES_SHOWN // len(likeliest)]).rstrip(".")
        + "."
        for each in likeliest
    )
