"""The terminal's state for one game: what is shown, and any list or question awaiting an answer."""

import random
import shlex
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tripleword_client import seed_hashes
from tripleword_client.client import DEFAULT_URL, Client
from tripleword_client.errors import TriplewordError, back_off, is_transient
from tripleword_client.models import Event, Game
from tripleword_client.terminal.chat import Listener, has_other_players
from tripleword_client.terminal.entry import Placement
from tripleword_client.terminal.narration import pauses, seat_name


class Show(Enum):
    NOTE = auto()
    ERROR = auto()
    LIST = auto()  # beside the board
    PAGE = auto()  # in place of the board
    RACK = auto()  # no text: the rack again
    BOARD = auto()


@dataclass(frozen=True)
class Reply:
    """The answer to a line that was typed."""

    lines: Sequence[str] = ()
    show: Show = Show.NOTE


@dataclass(frozen=True)
class Choice:
    """A numbered move in a list. The list is dropped when the game changes."""

    label: str
    act: Callable[[], Game]
    tiles: Placement = ()


class Session:
    def __init__(self, client: Client, game: Game, *, watching: bool = False) -> None:
        self.client = client
        self.watching = watching
        self.on_change: Callable[[], None] = lambda: None
        self.connection_error: str | None = None  # why the game shown may be out of date
        self.choices: Sequence[Choice] = ()
        self.confirming: Callable[[], Game] | None = None
        self.closed = threading.Event()
        self._lock = threading.RLock()
        self._order: list[str] = []
        self._revealed: tuple[int | None, int] | None = None
        self._state: tuple[Game, tuple[Event, ...]] = (game, ())
        self.switch_to(game)

    @property
    def game(self) -> Game:
        return self._state[0]

    @property
    def state(self) -> tuple[Game, tuple[Event, ...]]:
        """The game and the events that led to it, which always agree."""
        return self._state

    @property
    def seat(self) -> int | None:
        return None if self.watching else self.game.my_seat

    @property
    def has_chat(self) -> bool:
        return not self.watching and has_other_players(self.game)

    @property
    def rack_hidden(self) -> bool:
        """Whether players share this screen, and the one on turn has yet to ask for their tiles."""
        game = self.game
        shared = len(game.my_seats) > 1 and game.status == "playing" and not self.watching
        return shared and not (game.turn in game.my_seats and self._revealed == self._turn_key())

    @property
    def rack(self) -> list[str]:
        """Tiles keep their places from turn to turn, and new ones go on the right."""
        if self.seat is None or self.rack_hidden:
            return []
        held = Counter(self.game.rack)
        rack = []
        for tile in (*self._order, *self.game.rack):
            if held[tile]:
                held[tile] -= 1
                rack.append(tile)
        return rack

    def reveal(self) -> None:
        self._revealed = self._turn_key()

    def shuffle(self) -> None:
        self._order = random.sample(self.rack, len(self.rack))

    def sort(self) -> None:
        self._order = []

    def switch_to(self, game: Game) -> None:
        """Shows this game, and polls it from now on."""
        with self._lock:
            self._state = (game, self._events_to(game, ()))
            self._order, self.choices = [], ()
            self.listener = Listener(
                self.client,
                game.id,
                lambda: self.game.id == game.id and not self.closed.is_set(),
                lambda: self.on_change(),
            )
        seed_hashes.save(self.client.url, game)
        threading.Thread(target=self._follow, args=(game.id, self.listener), daemon=True).start()
        if self.has_chat:
            self.listener.follow_chat()

    def update(self, game: Game) -> None:
        with self._lock:
            known, events = self._state
            if game.id != known.id or game.version <= known.version:
                return
            events = self._events_to(game, events)
            if self._order:
                self._order = self.rack
            self._state, self.choices = (game, events), ()
        self.on_change()

    def status(self) -> str:
        """What the game is waiting for, and who has paused."""
        return " ".join([self._awaited(), *pauses(self.game)])

    def _awaited(self) -> str:
        game = self.game
        if game.status == "waiting":
            seeking = game.seek and self.seat is not None
            return (
                "Looking for an opponent. Type cancel to stop."
                if seeking
                else "Waiting for the other players."
            )
        if self.listener.rematch_offered:
            return "A rematch has been offered. Type rematch to accept it."
        if game.status != "playing":
            return "Type rematch or quit." if self.seat is not None else "Type quit to leave."
        name = seat_name(game, game.turn)
        may_challenge = "challenge" in game.actions and not self.watching
        if game.challenge_deadline:
            return "Quick: you may challenge." if may_challenge else "The others may challenge for a moment."
        if self.watching or not game.my_turn:
            return f"Waiting for {name}.{' You may challenge.' * may_challenge}"
        if self.rack_hidden:
            return f"{name} to play. Press Enter when nobody else is looking."
        if "move" not in game.actions:
            return "That play went out. Type accept or challenge."
        warning = " A pass, or any turn that scores nothing, ends the game." * game.pass_ends_game
        return (f"{name} to play." if len(game.my_seats) > 1 else "Your turn.") + warning

    def invitations(self) -> list[str]:
        """What to send to the players who are awaited."""
        game, lines = self.game, []
        for seat in () if game.seek else game.seats:
            if seat.taken or game.status != "waiting" or (seat.kind == "invite" and not seat.invite):
                continue
            invite = f" --invite {seat.invite}" if seat.invite else ""
            link = f"{self.client.url}/games/{game.id}{f'#invite={seat.invite}' if seat.invite else ''}"
            lines += [f"{seat.name or 'A friend'} can join with: {self.command()}{invite}", f"or at {link}"]
        return lines

    def command(self, name: str = "play") -> str:
        url = "" if self.client.url == DEFAULT_URL else f" --url {shlex.quote(self.client.url)}"
        return f"tripleword {name} {self.game.id}{url}"

    def _turn_key(self) -> tuple[int | None, int]:
        """Changes whenever the turn has moved, even if it has come back to the same seat."""
        game, events = self._state
        return game.turn, sum(event.type in ("move", "exchange", "pass") for event in events)

    def _events_to(self, game: Game, known: tuple[Event, ...]) -> tuple[Event, ...]:
        # This wait is answered at once. It tells the server that the end is shown, and needs no push.
        wait = 1 if game.status == "over" else None
        fresh = self.client.list_events(game.id, after=known[-1].version if known else 0, wait=wait)
        return (*known, *(event for event in fresh if event.version <= game.version))

    def _follow(self, game_id: str, listener: Listener) -> None:
        pauses = back_off()
        while (game := self.game).id == game_id and game.status != "over" and not self.closed.is_set():
            try:
                self.update(
                    self.client.get_game(game_id)
                    if self.connection_error
                    else self.client.wait_for_game(game)
                )
            except TriplewordError as error:
                self._set_connection_error(f"{error}{' Trying again.' * is_transient(error)}")
                if not is_transient(error):
                    return
                self.closed.wait(next(pauses))
            else:
                pauses = back_off()
                self._set_connection_error(None)
        if self.has_chat:
            listener.await_rematch()

    def _set_connection_error(self, connection_error: str | None) -> None:
        if connection_error != self.connection_error:
            self.connection_error = connection_error
            self.on_change()
