"""One turn's fuel, and what follows from it."""

from wasmtime import Store

from tripleword.sandbox.messages import MAX_LOG

CALL_FUEL = 250_000  # for any call to the host, on top of the price of its work
_BYTE_FUEL = 10  # for each character of a string that crosses


def text_fuel(*values: object) -> int:
    return _BYTE_FUEL * sum(len(value) for value in values if isinstance(value, str))


class OutOfFuel(Exception):
    pass


class Forbidden(Exception):
    """The bot did something that ends its turn. The text says what."""


class Meter:
    def __init__(self, store: Store, fuel: int) -> None:
        self._store, self.fuel = store, fuel
        self._log, self._dropped = bytearray(), 0
        store.set_fuel(fuel)

    @property
    def left(self) -> int:
        return self._store.get_fuel()

    @property
    def used(self) -> int:
        return self.fuel - self.left

    def charge(self, fuel: int) -> None:
        left = self.left - fuel
        self._store.set_fuel(max(left, 0))
        if left < 0:
            raise OutOfFuel

    def write(self, data: bytes) -> None:
        kept = data[: MAX_LOG - len(self._log)]
        self._log += kept
        self._dropped += len(data) - len(kept)

    @property
    def log(self) -> str:
        more = f"\n[{self._dropped:,} more bytes were dropped]" if self._dropped else ""
        return self._log.decode(errors="replace") + more
