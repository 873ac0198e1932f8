"""Finds the word, and its definition, on each line of a list as people really keep them."""

import re
from itertools import pairwise

from tripleword.formats.text import bad_file, printable

MAX_DEFINITION = 1000

_MARKS = "#+$*!^~°§†"
_ENTRY = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”|([^\s,;]*))(.*)""", re.DOTALL)
_CELL = re.compile(rf"""(?<=[,;\t])"(?:[^"]|""){{0,{MAX_DEFINITION}}}+"(?=[,;\t]|$)""", re.MULTILINE)
_QUOTED = re.compile(r""""((?:[^"]|"")*+)"(?:[,;\t].*)?""")
_HEADING = re.compile(
    r"\b(?:words?|word ?list|list|lexicon|dictionary|definitions?|meanings?)\b", re.IGNORECASE
)
_TITLE_LINES = 5
_SAMPLE_LINES = 200


def split_lines(text: str) -> list[str]:
    """A spreadsheet's quoted cell may have line breaks of its own."""
    return (_CELL.sub(lambda cell: cell[0].replace("\n", " "), text) if '"' in text else text).split("\n")


def split_entry(line: str) -> tuple[str, str]:
    """The word without its quotes and marks, and what follows it. Both are "" for a comment."""
    line = line.strip().lstrip("\ufeff,;\t")
    if line.startswith(("#", '"#')):
        return "", ""
    match = _ENTRY.fullmatch(line)
    assert match
    word = (match[1] or match[2] or match[3] or match[4] or "").strip()
    rest = match[5].lstrip(_MARKS.replace("#", "")).strip(" \t,;")
    if cell := _QUOTED.fullmatch(rest):
        rest = cell[1].replace('""', '"')
    definition = "" if rest.startswith("#") or not rest.strip(_MARKS) else rest[:MAX_DEFINITION]
    return word.rstrip(_MARKS) or word, printable(definition)


def could_be_phrase(line: str) -> bool:
    """Whether it is like `ad hoc` or `New York`, and not like `QI life force`."""
    first, *others = line.strip().split(" ")
    if not 1 <= len(others) <= 2 or not re.sub("['’-]", "", first + "".join(others)).isalpha():
        return False
    return line.isupper() or not (first.isupper() and len(first) > 1)


def title_lines(lines: list[str]) -> list[int]:
    """The places of the lines at the top that introduce the list, and are not part of it."""
    top = [place for place, line in enumerate(lines[:_SAMPLE_LINES]) if split_entry(line)[0]]
    for count, place in enumerate(top[:_TITLE_LINES], 1):
        if _names_columns(lines[place], place + 1):
            return top[:count]
    count = 0
    for order, place in enumerate(top[:_TITLE_LINES]):
        below = top[order + 1 :]
        if not below:
            break
        apart = not lines[place + 1].strip() and len(below) > 1 and below[1] == below[0] + 1
        # A title of several lines is judged against the list, not against its own next line.
        sample = below[min(_TITLE_LINES, len(below) // 3) :]
        if not _is_title(lines[place], [lines[other] for other in sample], apart):
            break
        count += 1
    return top[:count]


def _names_columns(line: str, number: int) -> bool:
    names = [name.strip(' "').lower() for name in re.split("[,;\t]", line)]
    if len(names) < 2 or not {"word", "words"} & set(names):
        return False
    if names[0] in ("word", "words"):
        return any(map(_HEADING.fullmatch, names[1:]))
    if names[0] in ("definition", "meaning"):
        raise bad_file("The words must be in the first column.", number)
    return False


def _is_title(line: str, below: list[str], apart: bool) -> bool:
    word, rest = split_entry(line)
    words, definitions = zip(*map(split_entry, below), strict=True)
    odd_case = any(all(map(case, words)) and not case(word) for case in (str.isupper, str.islower))
    folded = [other.casefold() for other in words]
    in_order = len(folded) > 2 and all(first <= second for first, second in pairwise(folded))
    misplaced = in_order and word.casefold() > folded[0]
    if not rest and " " not in word:
        return (odd_case and apart) or (bool(_HEADING.fullmatch(word)) and (odd_case or misplaced))
    tabbed = "\t" in line.strip()
    untabbed = not tabbed and all("\t" in other.strip() for other in below)
    speaks_of_words = bool(_HEADING.search(line)) and not tabbed and not any(definitions)
    names_columns = bool(_HEADING.fullmatch(word) and _HEADING.fullmatch(rest))
    return (apart and not in_order) or odd_case or misplaced or untabbed or speaks_of_words or names_columns
