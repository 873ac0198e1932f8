"""Checking every draw of a finished game against the hash that was published at its start.

This follows docs/players/fairness.md and shares no code with the service, so that a fault there is not
repeated here.
"""

import hashlib
import hmac
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tripleword_client.errors import TriplewordError
from tripleword_client.models import Event, Game
from tripleword_client.notation import on_rack, split_tiles, write_tiles

__all__ = ["Unfair"]  # for the full package

RACK_SIZE = 7


class Unfair(TriplewordError):
    """The record does not follow from the seed."""


@dataclass(frozen=True)
class Audit:
    draws: int
    committed: bool  # False if the creator chose the seed, so that no hash was published


def verify(game: Game, events: Sequence[Event], published: str | None = None) -> Audit:
    """`published` is the hash as it was seen during the game. Raises `Unfair` at the first discrepancy."""
    if game.status != "over":
        raise TriplewordError(f"Game {game.id} is not over, so its seed is still secret.")
    if not any(event.type == "started" for event in events):
        raise TriplewordError(f"Game {game.id} never started, so no tile was drawn.")
    hashes = {each.strip().lower() for each in (published, game.seed_hash) if each}
    if not game.seed and hashes:
        raise Unfair("The game is over, but its seed has not been revealed.")
    if game.seed is None:
        raise TriplewordError(f"Game {game.id} has no seed: its tiles were not drawn by this server.")
    actual = hashlib.sha256(game.seed.encode()).hexdigest()
    if wrong := hashes - {actual}:
        raise Unfair(f"The seed's hash is {actual}, but {min(wrong)} was published.")
    if [event.version for event in events] != list(range(1, game.version + 1)):
        raise Unfair("The record has events missing or out of order.")
    replay = _Replay(game, game.seed)
    for event in events:
        try:
            replay.follow(event)
        except Unfair as error:
            raise Unfair(f"Event {event.version} ({event.type}): {error}") from None
    replay.check_end()
    return Audit(replay.draws, committed=bool(hashes))


class _Replay:
    """The bag, racks and board as the seed dictates them."""

    def __init__(self, game: Game, seed: str) -> None:
        self._game, self._key = game, seed.encode()
        self._order = [kind.letter for kind in game.tile_set.tiles]
        self._bag = Counter({kind.letter: kind.count for kind in game.tile_set.tiles})
        self._racks: list[Counter[str]] = [Counter() for _ in game.seats]
        self._board: Counter[str] = Counter()
        self._retired: set[int] = set()
        self._last_play: tuple[int, Counter[str], Counter[str]] | None = None  # seat, laid, drawn
        self.draws = 0

    def follow(self, event: Event) -> None:
        if event.type == "created" and event.position:
            self._set_up(event.position)
        elif event.type == "started":
            self._start(event)
        elif event.type == "move":
            self._move(self._seat(event), event)
        elif event.type == "exchange":
            self._exchange(self._seat(event), event)
        elif event.type == "challenge" and event.upheld:
            self._withdraw()
        elif event.type in ("resignation", "timeout", "forfeit"):
            self._retire(self._seat(event))

    def check_end(self) -> None:
        for seat, each in enumerate(self._game.seats):
            self._expect(seat, each.rack, "at the end")
        if self._board != Counter(on_rack(tile) for row in self._game.board for tile in row if tile):
            raise Unfair("The final board does not hold the tiles that were played.")

    def _start(self, event: Event) -> None:
        first, count = self._seat(event), len(self._racks)
        if event.draws:
            self._draw_for_first(event)
        elif count > 1 and not (self._game.prearranged or self._game.tournament):
            raise Unfair("there was no draw for first turn.")
        if len(event.racks) != count:
            raise Unfair(f"it shows {len(event.racks)} racks for {count} seats.")
        for seat in (*range(first, count), *range(first)):
            self._racks[seat] += Counter(self._draw(RACK_SIZE - self._racks[seat].total()))
            self._expect(seat, event.racks[seat], "after the deal")

    def _set_up(self, position: str) -> None:
        board, racks = (*position.split(), "", "")[:2]
        self._board = Counter(on_rack(tile) for tile in split_tiles(board) if tile not in "/0123456789")
        self._take(self._bag, self._board, "the set")
        for rack, given in zip(self._racks, racks.split("/"), strict=False):
            rack.update(split_tiles(given.upper()))
            self._take(self._bag, rack, "the set")

    def _draw_for_first(self, event: Event) -> None:
        seats = list(range(len(self._racks)))
        due: list[tuple[int, str]] = []
        while len(seats) > 1:
            tiles = self._draw(len(seats))
            self._bag.update(tiles)
            drawn = list(zip(seats, tiles, strict=True))
            due += drawn
            best = min(tiles, key=self._order.index)
            seats = [seat for seat, tile in drawn if tile == best]
        if due != [(draw.seat, draw.tile) for draw in event.draws]:
            raise Unfair("the tiles drawn for first turn are not those that the seed gives.")
        if seats != [event.seat]:
            raise Unfair(f"seat {seats[0]} won the draw, but seat {event.seat} went first.")

    def _move(self, seat: int, event: Event) -> None:
        laid = Counter("?" if tile.blank else tile.letter for tile in event.placed)
        self._take(self._racks[seat], laid, f"seat {seat}")
        drawn = Counter(self._draw(RACK_SIZE - self._racks[seat].total()))
        self._racks[seat] += drawn
        self._board += laid
        self._last_play = seat, laid, drawn
        self._expect(seat, event.rack, "after drawing")

    def _exchange(self, seat: int, event: Event) -> None:
        returned = Counter(event.exchanged)
        self._take(self._racks[seat], returned, f"seat {seat}")
        draws_first = self._game.rules.exchange == "draw_first"
        if not draws_first:
            self._bag += returned
        self._racks[seat] += Counter(self._draw(returned.total()))
        if draws_first:
            self._bag += returned
        self._last_play = None
        self._expect(seat, event.rack, "after drawing")

    def _withdraw(self) -> None:
        if not self._last_play:
            raise Unfair("there was no play to withdraw.")
        (seat, laid, drawn), self._last_play = self._last_play, None
        self._board -= laid
        if seat in self._retired:  # its rack is in the bag already
            self._bag += laid
        else:
            self._racks[seat] = self._racks[seat] - drawn + laid
            self._bag += drawn

    def _retire(self, seat: int) -> None:
        self._retired.add(seat)
        if len(self._racks) - len(self._retired) >= 2:
            self._bag += self._racks[seat]
            self._racks[seat] = Counter()

    def _draw(self, count: int) -> list[str]:
        bag = self._sorted(self._bag)
        tiles: list[str] = []
        while bag and len(tiles) < count:
            digest = hmac.new(self._key, str(self.draws).encode(), hashlib.sha256).digest()
            tiles.append(bag.pop(int.from_bytes(digest[:8], "big") * len(bag) // 2**64))
            self.draws += 1
        self._bag -= Counter(tiles)
        return tiles

    def _seat(self, event: Event) -> int:
        if event.seat is None or not 0 <= event.seat < len(self._racks):
            raise Unfair("it names no seat of this game.")
        return event.seat

    def _sorted(self, tiles: Counter[str]) -> list[str]:
        return [tile for tile in self._order for _ in range(tiles[tile])]

    def _take(self, source: Counter[str], tiles: Counter[str], owner: str) -> None:
        if missing := tiles - source:
            raise Unfair(f"{owner} did not have {write_tiles(missing.elements())}.")
        source -= tiles

    def _expect(self, seat: int, shown: Iterable[str] | None, when: str) -> None:
        if shown is None or Counter(shown) != self._racks[seat]:
            due, had = write_tiles(self._sorted(self._racks[seat])), write_tiles(shown or ())
            raise Unfair(f"seat {seat} should hold {due or 'nothing'} {when}, not {had or 'nothing'}.")
