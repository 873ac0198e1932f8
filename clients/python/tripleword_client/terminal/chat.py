"""A game's chat in the terminal, and the offer of a rematch."""

import threading
import time
from collections.abc import Callable

from tripleword_client.client import Client
from tripleword_client.errors import TriplewordError, back_off, is_transient
from tripleword_client.models import Game, Message

_WAIT = 30


def has_other_players(game: Game) -> bool:
    """Whether the caller plays with or against another player, or awaits one."""
    return bool(game.my_seats) and any(
        not seat.computer and (index not in game.my_seats or len(seat.players) > 1)
        for index, seat in enumerate(game.seats)
    )


def message_text(message: Message) -> str:
    return f"{message.player.name} says: {message.text}"


class Listener:
    """Polls one game on threads of its own, for as long as `wanted` is true."""

    def __init__(
        self, client: Client, game_id: str, wanted: Callable[[], bool], on_change: Callable[[], None]
    ) -> None:
        self._client, self._game_id, self._wanted, self._on_change = client, game_id, wanted, on_change
        self.messages: tuple[Message, ...] = ()
        self.rematch_offered = False
        self._last = 0
        self._lock = threading.Lock()

    def follow_chat(self) -> None:
        self._repeat(self._poll_chat)

    def await_rematch(self) -> None:
        self._repeat(self._poll_rematch)

    def reload(self) -> None:
        """After a mute or a block, which changes what was said before too."""
        with self._lock:
            chat = self._client.list_messages(self._game_id)
            self.messages, self._last = chat.messages, chat.last_message

    def _poll_chat(self) -> bool:
        chat = self._client.list_messages(self._game_id, after=self._last, wait=_WAIT)
        with self._lock:
            fresh = tuple(each for each in chat.messages if each.number > self._last)
            self.messages, self._last = self.messages + fresh, max(self._last, chat.last_message)
        if fresh:
            self._on_change()
        return True

    def _poll_rematch(self) -> bool:
        offer = self._client.get_rematch(self._game_id, wait=_WAIT)
        if offer and offer.invited:
            self.rematch_offered = True
            self._on_change()
        return offer is None

    def _repeat(self, poll: Callable[[], bool]) -> None:
        """An outage is reported by the poll of the game itself."""

        def run() -> None:
            pauses = back_off()
            while self._wanted():
                try:
                    if not poll():
                        return
                    pauses = back_off()
                except TriplewordError as error:
                    if not is_transient(error):
                        return
                    time.sleep(next(pauses))

        threading.Thread(target=run, daemon=True).start()
