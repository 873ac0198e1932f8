"""A puzzle, as it is stored and written."""

import hashlib
from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from tripleword.rules.moves import Play
from tripleword.rules.options import PRESETS
from tripleword.rules.seat_view import SeatView

RULES = PRESETS["tournament"]  # which allow no exchange in a pre-endgame
MOST_ANSWERS = 4

Check = Callable[[], None]  # called often during a search, which it may end by raising


class Kind(StrEnum):
    BINGO = "bingo"
    BEST_PLAY = "best_play"
    ENDGAME = "endgame"
    PRE_ENDGAME = "pre_endgame"


GOALS = {
    Kind.BINGO: "Find the only bingo.",
    Kind.BEST_PLAY: "Find the best play, by score and tiles kept.",
    Kind.ENDGAME: "The bag is empty. Find the play that wins.",
    Kind.PRE_ENDGAME: "One in the bag. Find the best chance to win.",
}

THEMES = {
    Kind.BINGO.value: "Only one word uses the whole rack.",
    Kind.BEST_PLAY.value: "One play is far ahead in equity, and a simulation confirms it.",
    Kind.ENDGAME.value: "The bag is empty, and only the answer wins.",
    Kind.PRE_ENDGAME.value: "One tile is in the bag, and the answer wins with the most draws.",
    "sacrifice": "Another play scores at least 5 points more.",
    "blank": "The answer uses a blank.",
    "power_tile": "The answer uses a tile of 8 points or more.",
    "triple_word": "The answer covers a square that triples the word, or more.",
    "parallel": "The answer forms three words or more.",
    "hook": "The answer adds a letter to a word on the board, and runs across it.",
    "extension": "The answer lengthens a word on the board.",
    "block": "The answer takes away the opponent's highest play, in an endgame.",
}


class Puzzle(Struct, frozen=True, kw_only=True):
    id: str  # a hash of the position and the word list
    kind: Kind
    cgp: str  # with the opcodes of its word list and rules
    answers: tuple[str, ...]  # every move that is accepted, in notation, the best first
    score: int  # of the first answer
    themes: tuple[str, ...]  # its kind comes first
    reason: str  # it gives the answer away
    difficulty: int  # a first guess at its rating

    @property
    def goal(self) -> str:
        return GOALS[self.kind]


def puzzle_id(lexicon_digest: str, cgp: str) -> str:
    return hashlib.sha256(f"{lexicon_digest} {cgp}".encode()).hexdigest()[:12]


class Solution(Struct, frozen=True):
    """What a search for one kind finds. `view` may have other scores than the position that it was given."""

    view: SeatView
    answers: tuple[Play, ...]
    reason: str
