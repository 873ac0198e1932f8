"""What is stored about a player. Each kind is declared once, for the player's download and for deletion."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from tripleword.app.service import Service
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

Export = Callable[[Service, Player], Iterable[Any]]
Forget = Callable[[Service, Transaction, str], None]


class Kind(Struct, frozen=True):
    keys: Sequence[str]
    export: Export | None
    forget: Forget | None


KINDS: dict[str, Kind] = {}


def declare(
    name: str, *, keys: Sequence[str] = (), export: Export | None = None, forget: Forget | None = None
) -> None:
    """Call this at the top level of any module under `app`.

    `keys` are the parts that are given to `players.key`. Those keys are deleted with the player, after
    `forget` has added whatever else must go. One that ends in `*` stands for many, and is left to `forget`.
    `export` gives the items of the download's list called `name`. They hold no secret and no hidden tile.
    """
    KINDS[name] = Kind(keys, export, forget)


def as_json(service: Service, player: Player) -> Iterator[bytes]:
    """One object, an item at a time. Each item has a line, and the last line is the closing brace."""
    exports = sorted((name != "profile", name, kind.export) for name, kind in KINDS.items() if kind.export)
    for number, (_, name, export) in enumerate(exports):
        yield b'%b\n"%b": [' % (b"," if number else b"{", name.encode())
        for index, item in enumerate(export(service, player)):
            yield b"%b\n%b" % (b"," if index else b"", msgspec.json.encode(item))
        yield b"]"
    yield b"\n}\n"


def forget_all(service: Service, transaction: Transaction, player_id: str) -> None:
    for kind in KINDS.values():
        if kind.forget:
            kind.forget(service, transaction, player_id)
    parts = [part for kind in KINDS.values() for part in kind.keys if not part.endswith("*")]
    transaction.do("UNLINK", *(players.key(player_id, part) for part in parts))
