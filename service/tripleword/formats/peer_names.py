"""What other programs call word lists, boards and the classic game. CGP and GCG both go by this."""

import re

from tripleword.formats.layouts import PEER_NAMES, shipped_layouts
from tripleword.rules.layout import Layout
from tripleword.rules.terms import Terms

CLASSIC_GAMES = ("classic", "classic_super", "crosswordgame")

# How the names of the lists that other programs have begin. A year or an edition follows.
_LEXICONS = {
    "english": "CSW|NWL|NSWL|TWL|OTCWL|OWL|OSPD|OSW|CEL|ECWL|WOW",
    "catalan": "DISC",
    "dutch": "DSW|SWL",
    "french": "FRA|ODS",
    "german": "RD(?=[0-9])|DEUTSCH",
    "norwegian": "NSF",
    "polish": "OSPS",
    "slovene": "SLV",
    "spanish": "FISE|FILE",
    "swedish": "SAOL",
}
_PEER_LEXICON = re.compile(rf"(?:{'|'.join(_LEXICONS.values())})[0-9]+X?", re.IGNORECASE)


def is_peer_lexicon(name: str) -> bool:
    return bool(_PEER_LEXICON.fullmatch(name))


def peer_lexicon(terms: Terms) -> str | None:
    """None for a list that they do not have."""
    return terms.lexicon_known_as or (terms.lexicon.upper() if is_peer_lexicon(terms.lexicon) else None)


def lexicon_language(name: str) -> str | None:
    """The name of the tile set that they play a list with, by how its name begins."""
    return next((each for each, start in _LEXICONS.items() if re.match(start, name, re.IGNORECASE)), None)


def peer_board(layout: Layout) -> str:
    """A board that does not ship has only its own name."""
    return PEER_NAMES[layout.name][0] if shipped_layouts().get(layout.name) == layout else layout.name
