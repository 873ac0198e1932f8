"""A packed bot's `game.client`, which asks the host."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cache, cached_property
from typing import Any, NoReturn, TypeVar

from componentize_py_types import Err
from wit_world.imports import host

from tripleword_client import models
from tripleword_client.errors import ApiError, TriplewordError

T = TypeVar("T")

_EVERY_PLAY = 2**32 - 1

_decode = json.JSONDecoder().raw_decode


def ask(function: Callable[..., T], *arguments: object) -> T:
    try:
        return function(*arguments)
    except Err as error:
        code, detail = error.value.code, error.value.detail
    raise ApiError(403 if code == "assistance_off" else 422, code, detail)


def model(kind: type[T], fields: dict[str, Any]) -> T:
    made: T = kind._of(fields)  # type: ignore[attr-defined]  # here, the models are built on `structs.Struct`
    return made


def models_of(kind: type[T], text: str) -> list[T]:
    return [model(kind, item) for item in _decode(text)[0]]


def move_text(move: object) -> str:
    if isinstance(move, models.LegalMove):
        return move.play
    if not isinstance(move, str | None):
        raise TypeError(f"a move is text such as '8D WORD', a LegalMove or None, not {move!r}")
    return "-" if move is None else move.encode(errors="replace").decode()


def legal_moves(number: int, limit: int | None) -> list[models.LegalMove]:
    limit = _EVERY_PLAY if limit is None else max(min(limit, _EVERY_PLAY), 0)
    return models_of(models.LegalMove, ask(host.legal_moves, number, limit))


class Words(Set[str]):
    """The dictionary. The host judges the first words. Only a bot that asks more fetches it whole."""

    _QUESTIONS = 1000  # which cost about as much fuel as fetching it

    def __init__(self) -> None:
        self._asked = 0

    @cached_property
    def _all(self) -> frozenset[str]:
        self._asked = self._QUESTIONS
        return frozenset(host.words().split())

    @classmethod
    def _from_iterable(cls, words: Iterable[Any]) -> frozenset[Any]:
        return frozenset(words)

    def __contains__(self, word: object) -> bool:
        if self._asked >= self._QUESTIONS:
            return word in self._all
        self._asked += 1
        return isinstance(word, str) and bool(host.is_word(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __bool__(self) -> bool:
        return True

    def __hash__(self) -> int:
        return 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._all, name)


_WORDS = Words()


class _Fields(dict[str, Any]):
    """A view's JSON, in which each field starts a line. A field is parsed when it is first read."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def __missing__(self, name: str) -> Any:
        label = f'\n"{name}":'
        if (start := self._text.find(label)) < 0:
            raise KeyError(name)
        value = self[name] = _decode(self._text, start + len(label))[0]
        return value


class HostClient:
    """`number` is the host's for the game, and `seen` is the JSON of one seat's view."""

    def __init__(self, number: int, seen: str) -> None:
        self.number, self._seen = number, _Fields(seen)

    def get_game(self, game_id: str = "") -> Any:
        turn = model(_turn_class(), self._seen)
        vars(turn)["client"] = self
        return turn

    def get_words(self, game: models.Game) -> Words:
        return _WORDS

    def list_events(self, game_id: str, *, after: int = 0, wait: float | None = None) -> list[models.Event]:
        if self.number:
            raise TriplewordError("In a hosted bot, a copy of the game has no events.")
        return models_of(models.Event, host.events())[after:]

    def preview_move(
        self, game: models.Game, play: str | Sequence[models.PlacedTile], *, seat: int | None = None
    ) -> models.Preview:
        if not isinstance(play, str):
            raise TriplewordError("A hosted bot writes a play as text, such as '8D WORD'.")
        return model(models.Preview, json.loads(ask(host.preview, self._on_turn(), play)))

    def list_legal_moves(
        self, game: models.Game, *, limit: int | None = None, seat: int | None = None
    ) -> list[models.LegalMove]:
        return legal_moves(self._on_turn(), limit)

    def hint(
        self, game: models.Game, level: str = "strong", *, seat: int | None = None
    ) -> list[models.RankedMove]:
        return models_of(models.RankedMove, ask(host.analyze, self._on_turn(), level, 10))

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"A hosted bot's client has no {name}, as it cannot reach a server.")

    def _on_turn(self) -> int:
        if self._seen["turn"] not in self._seen["my_seats"]:
            raise ApiError(409, "not_your_turn", "A hosted bot can ask only for the seat that is to move.")
        return self.number


@cache
def _turn_class() -> type[Any]:
    from tripleword_client.bots.turn import Turn  # which imports this module

    return Turn
