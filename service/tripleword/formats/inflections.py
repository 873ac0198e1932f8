"""How English spells the regular inflections of a word. Where it varies, both spellings are given."""

import re

_SIBILANT = re.compile(r"(?:[sxz]|[cs]h)$")
_CONSONANT_Y = re.compile(r"(?:[^aeiou]|qu)y$")
_SHORT_VOWEL = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxyh]$")
_SYLLABLE = re.compile(r"[aeiouy]+")


def plurals(noun: str) -> list[str]:
    if _CONSONANT_Y.search(noun):
        return [noun[:-1] + "ies"]
    if noun.endswith("sis"):
        return [noun[:-2] + "es"]
    if noun.endswith("man"):
        return [noun[:-2] + "en", noun + "s"]
    if noun.endswith("ch"):
        return [noun + "es", noun + "s"]
    return [noun + "es" if _SIBILANT.search(noun) else noun + "s"]


def verb_forms(verb: str) -> list[str]:
    present = [verb + "es", verb + "s"] if verb.endswith("o") else plurals(verb)
    return [*present, *_before_e(verb, "ed"), *(stem + "ing" for stem in _before_ing(verb))]


def comparatives(adjective: str) -> list[str]:
    return [*_before_e(adjective, "er"), *_before_e(adjective, "est")]


def _before_e(word: str, ending: str) -> list[str]:
    if word.endswith("e"):
        return [word[:-1] + ending]
    if _CONSONANT_Y.search(word):
        return [word[:-1] + "i" + ending]
    return [stem + ending for stem in _doubled(word)]


def _before_ing(verb: str) -> list[str]:
    if verb.endswith("ie"):
        return [verb[:-2] + "y"]
    if verb.endswith(("ee", "oe", "ye")) or len(verb) == 2:
        return [verb]
    return [verb[:-1], verb] if verb.endswith("e") else _doubled(verb)


def _doubled(word: str) -> list[str]:
    """A word of one syllable must double its last letter: HATED is no form of HAT."""
    if not _SHORT_VOWEL.search(word):
        return [word]
    doubled = word + ("k" if word.endswith("c") else word[-1])
    return [doubled] if len(_SYLLABLE.findall(word)) == 1 else [doubled, word]
