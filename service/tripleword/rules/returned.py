"""What a seat learns by putting tiles back in the bag: the other rack did not hold them. For two seats."""

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules.options import ExchangeRule
from tripleword.rules.tiles import RACK_SIZE, Tiles


class Returned(Struct, frozen=True, omit_defaults=True):
    """It is false when it tells nothing. The seat's own `drawn` tiles are None if a record omits some."""

    tiles: Tiles = ()  # still in the bag, unless the other seat has drawn them
    drawn_since: int = 0  # how many tiles that seat has drawn; the rest of its rack is none of these
    taken: Tiles = ()  # returned tiles that it must hold, as it has drawn the whole bag

    def __bool__(self) -> bool:
        return bool(self.tiles or self.taken)

    def after_drawing(self, drawn: Tiles | None) -> "Returned":
        return self._with(() if drawn is None else _less(self.tiles, drawn), self.drawn_since)

    def after_returning(self, tiles: Tiles) -> "Returned":
        """What the other seat's draws have made doubtful gives way to what is certain."""
        return self._with(tiles if self.drawn_since else self.tiles + tiles, 0) if tiles else self

    def after_exchange(self, rule: ExchangeRule, tiles: Tiles, drawn: Tiles | None) -> "Returned":
        if rule is ExchangeRule.DRAW_FIRST:
            return self.after_drawing(drawn).after_returning(tiles)
        return self.after_returning(tiles).after_drawing(drawn)

    def after_their_play(self, played: Tiles, drawn: int) -> "Returned":
        tiles = _less(self.tiles, played) if self.drawn_since else self.tiles
        return replace(self, taken=_less(self.taken, played))._with(tiles, self.drawn_since + drawn)

    def after_their_withdrawal(self, drawn: int) -> "Returned":
        return self._with(self.tiles, max(self.drawn_since - drawn, 0))

    def after_their_exchange(self, rule: ExchangeRule, count: int, bag: int) -> "Returned":
        if rule is ExchangeRule.DRAW_FIRST and count == bag and not self.drawn_since:
            return Returned(taken=self.tiles)
        return Returned()._with(self.tiles, self.drawn_since + count)

    def _with(self, tiles: Tiles, drawn_since: int) -> "Returned":
        if not tiles or drawn_since >= RACK_SIZE:
            return Returned(taken=self.taken)
        return Returned(tuple(sorted(tiles)), drawn_since, self.taken)


NOTHING_RETURNED = Returned()


def drawn_tiles(rack: Tiles, used: Tiles, after: Tiles, count: int) -> Tiles | None:
    """What a seat drew, from its rack before and `after`. None unless all `count` tiles of that are known."""
    return _less(after, _less(rack, used)) if len(after) == count else None


def _less(tiles: Tiles, others: Tiles) -> Tiles:
    left = list(tiles)  # Counters would triple the time of a replay
    for tile in others:
        if tile in left:
            left.remove(tile)
    return tuple(left)
