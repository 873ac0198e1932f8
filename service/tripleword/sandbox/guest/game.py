"""A packed bot's `tripleword.local.Game`. The host holds the positions, and this holds their numbers."""

import copy
import json
import random
from collections.abc import Callable
from typing import Any, Self, TypeVar

from wit_world.imports import host

from tripleword.rules.errors import Code, Refusal
from tripleword.sandbox.guest.client import HostClient, ask, legal_moves, models_of, move_text
from tripleword_client.bots.turn import Turn, is_phony
from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.models import LegalMove, RankedMove, split_note

T = TypeVar("T")
Seed = int | str | None


class Game:
    _numbers: tuple[int, ...]  # of each position so far
    _facts: dict[str, Any] | None
    _view: Turn | None

    def __init__(self, *arguments: object, **options: object) -> None:
        raise TriplewordError("A hosted bot makes a game with Game.from_turn or Game.from_cgp.")

    @classmethod
    def from_turn(cls, turn: "Turn | Game", seed: Seed = None) -> Self:
        asked: Any = turn
        number = turn._numbers[-1] if isinstance(turn, Game) else asked.client._on_turn()
        return cls._starting(_ask(host.deal, number, _seed(seed)))

    @classmethod
    def from_cgp(cls, cgp: str, seed: Seed = None) -> Self:
        return cls._starting(_ask(host.from_cgp, cgp, _seed(seed)))

    @classmethod
    def from_gcg(cls, *arguments: object, **options: object) -> Self:
        return cls()

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def turn(self) -> int | None:
        turn: int | None = self._state["turn"]
        return turn

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self._state["scores"])

    @property
    def racks(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(tuple, self._state["racks"]))

    @property
    def rack(self) -> tuple[str, ...]:
        return () if self.turn is None else self.racks[self.turn]

    @property
    def bag(self) -> int:
        return int(self._state["bag"])

    def spread(self, seat: int = 0) -> int:
        others = list(self.scores)
        return others.pop(seat) - max(others, default=0)

    def view(self, seat: int | None = None) -> Turn:
        if seat is None:
            self._view = self._view or self.view(self.turn or 0)
            return self._view
        number = self._numbers[-1]
        turn: Turn = HostClient(number, _ask(host.view, number, seat)).get_game()
        return turn

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(Turn, name):
            raise AttributeError(f"A hosted bot's Game has no attribute {name!r}")
        return getattr(self.view(), name)

    def legal_moves(self, limit: int | None = None) -> list[LegalMove]:
        return legal_moves(self._numbers[-1], limit)

    def play(self, move: object) -> None:
        self._set((*self._numbers, _ask(host.play, self._numbers[-1], move_text(split_note(move)[0]))))

    def undo(self) -> None:
        if not self.ply:
            raise IndexError("there is no move to undo")
        self._set(self._numbers[:-1])

    def copy(self) -> Self:
        return copy.copy(self)

    @property
    def ply(self) -> int:
        return len(self._numbers) - 1

    def analyze(self, level: str = "strong", count: int = 10, **budget: object) -> list[RankedMove]:
        return models_of(RankedMove, _ask(host.analyze, self._numbers[-1], level, count))

    def best_move(self, level: str = "strong", **budget: object) -> str:
        if "challenge" in (actions := self.view().actions) and is_phony(self.view()):
            return "challenge"
        return self.analyze(level, 1)[0].move if "move" in actions or self.over else "-"

    def equity(self, move: object) -> float:
        return float(_ask(host.equity, self._numbers[-1], move_text(move)))

    def evaluate(self, level: str = "strong", **budget: object) -> float:
        return self.analyze(level, 1)[0].equity + self.spread(self.turn or 0)

    def win_chance(self) -> float:
        return float(_ask(host.win_chance, self._numbers[-1]))

    def to_cgp(self) -> str:
        return str(self._state["cgp"])

    def __repr__(self) -> str:
        return f"<Game {self.to_cgp()}>"

    @classmethod
    def _starting(cls, number: int) -> Self:
        game = cls.__new__(cls)
        game._set((number,))
        return game

    def _set(self, numbers: tuple[int, ...]) -> None:
        self._numbers, self._facts, self._view = numbers, None, None

    @property
    def _state(self) -> dict[str, Any]:
        self._facts = self._facts or json.loads(_ask(host.state, self._numbers[-1]))
        return self._facts


def _ask(function: Callable[..., T], *arguments: object) -> T:
    try:
        return ask(function, *arguments)
    except ApiError as error:
        if error.code == "assistance_off":
            raise
        raise Refusal(Code(error.code), error.detail) from None


def _seed(seed: Seed) -> str:
    return str(random.getrandbits(64) if seed is None else seed)
