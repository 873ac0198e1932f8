"""The `go` command: its mode and its parameters."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from tripleword.engine.levels import MAX_DEPTH, MAX_SECONDS, MAX_THREADS


class Mode(StrEnum):
    GEN = "gen"
    SIM = "sim"
    INFER = "infer"
    ENDGAME = "endgame"
    PEG = "peg"
    AUTO = "auto"


_MODES = frozenset(Mode)
_LISTS = ("searchmoves", "alsosearchmoves")
_FLAGS = ("firstwin", "useinference", "infinite")
_NUMBERS = {
    "depth": range(1, MAX_DEPTH + 1),
    "iterations": range(1, 10**9 + 1),
    "movetime": range(MAX_SECONDS * 1000 + 1),
    "stopcondition": range(51, 100),
    "threads": range(1, MAX_THREADS + 1),
}

# What each mode honours. A search that is over at once is within any time, on any number of threads.
_ANY_SEARCH = {"movetime", "threads", "infinite"}
_HONOURED = {
    Mode.GEN: {*_ANY_SEARCH, *_LISTS},
    Mode.SIM: {*_ANY_SEARCH, *_LISTS, "depth", "iterations", "stopcondition", "useinference"},
    Mode.INFER: _ANY_SEARCH,
    Mode.ENDGAME: {*_ANY_SEARCH, *_LISTS, "depth", "firstwin"},
    Mode.PEG: {*_ANY_SEARCH, *_LISTS, "useinference"},
}


@dataclass
class Go:
    mode: Mode = Mode.AUTO
    lists: dict[str, list[str]] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    ignored: list[str] = field(default_factory=list)

    @classmethod
    def parse(cls, tokens: Sequence[str]) -> "Go":
        go, moves = cls(), None
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
            if token in _LISTS:
                moves = go.lists.setdefault(token, [])
            elif token in _MODES:
                go.mode, moves = Mode(token), None
            elif token in _FLAGS:
                go.flags.add(token)
                moves = None
            elif token in _NUMBERS:
                moves = None
                if following.isdecimal() and len(following) < 20 and int(following) in _NUMBERS[token]:
                    go.numbers[token] = int(following)
                else:
                    go.ignored.append(token)
            elif moves is not None:
                moves.append(token)
            elif token.isalpha():
                go.ignored.append(token)
        return go

    def drop_unsupported(self, search: Mode, takes_moves: bool) -> None:
        """Moves to `ignored` whatever this kind of search cannot honour."""
        honoured = _HONOURED[search] - (set() if takes_moves else set(_LISTS))
        self.ignored += [
            name for name in (*self.lists, *self.numbers, *sorted(self.flags)) if name not in honoured
        ]
        self.lists = {name: moves for name, moves in self.lists.items() if name in honoured}
        self.numbers = {name: number for name, number in self.numbers.items() if name in honoured}
        self.flags &= honoured
