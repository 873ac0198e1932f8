"""The bot runner: it polls a player's games, calls `choose` on each turn, and sends the move."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, Self

from msgspec.structs import asdict, replace

from tripleword_client.bots.invitations import Invitations
from tripleword_client.bots.turn import Choose, Turn, is_phony, send_move
from tripleword_client.client import Client
from tripleword_client.errors import ApiError, TriplewordError, back_off, is_transient
from tripleword_client.models import Game, Result

_ENDINGS_REMEMBERED = 4096  # a game that ends during a poll comes again in the next
_POLL_DELAY_SECONDS = 0.05
_UNLISTING_SECONDS = 2
_BREAK_POLL_SECONDS = 0.5
_SECONDS_PER_ENTRANT = 0.02
_STALE_CODES = frozenset({"stale_version", "game_over", "not_your_turn"})

log = logging.getLogger(__name__)


class Runner:
    """Plays all of a player's games in the background, from `start` to `stop` or inside `with`.

    One thread long-polls the server, and `threads` more call `choose`, never two for one game.
    """

    def __init__(
        self,
        client: Client,
        choose: Choose,
        *,
        accept: Callable[[Game], bool] | None = lambda game: True,
        availability: Mapping[str, Any] | None = None,
        challenge: Callable[[Turn], bool] = is_phony,
        on_end: Callable[[Game], None] | None = None,
        threads: int = 4,
    ) -> None:
        if threads < 1:
            raise ValueError("a runner needs at least one thread")
        if availability is not None and not accept:
            raise ValueError("a bot that leaves invitations unanswered cannot be listed")
        self.client = client
        self._choose, self._challenge, self._threads = choose, challenge, threads
        self._invitations = Invitations(client, accept, availability) if accept else None
        self._listed = availability is not None
        self._listing: threading.Thread | None = None
        self._lock = threading.Lock()
        self._games: dict[str, Game] = {}
        self._busy: set[str] = set()
        self._idle = threading.Condition(self._lock)
        self._polled_version = 0  # the player's version, as of the last poll that has been handled
        self._polled = threading.Condition()
        self._ended: OrderedDict[str, None] = OrderedDict()
        self._work: SimpleQueue[str | None] = SimpleQueue()
        self._on_end = on_end
        self._listeners: list[SimpleQueue[Game | None]] = []
        self._started = False
        self._stopped = threading.Event()
        self._failure: BaseException | None = None

    def start(self) -> None:
        """Raises at once if the server cannot be reached or refuses the token."""
        if self._started:
            return
        updates = self.client.wait_for_my_games()
        if self._invitations and self._listed:
            self._invitations.list_bot()
            self._listing = self._spawn(partial(self._invitations.stay_listed, self._stopped))
        self._started = True
        for game in updates.games:
            self._receive(game)
        self._polled_version = updates.version
        for task in (lambda: self._poll(updates.version), *[self._run_worker] * self._threads):
            self._spawn(task)

    def _spawn(self, task: Callable[[], None]) -> threading.Thread:
        # A daemon, so that neither a long poll nor a slow `choose` keeps the program from ending.
        thread = threading.Thread(target=self._stop_on_error, args=(task,), daemon=True)
        thread.start()
        return thread

    def stop(self) -> None:
        """Unfinished games stay on the server, where the next runner picks them up."""
        self._stopped.set()
        with self._polled:
            self._polled.notify_all()
        for _ in range(self._threads):
            self._work.put(None)
        for listener in list(self._listeners):
            listener.put(None)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        if self._listing:
            self._listing.join(_UNLISTING_SECONDS)

    def run(self) -> None:
        """Plays until `stop` is called or the token is refused."""
        self.start()
        self._stopped.wait()
        self._raise_failure()

    def play(
        self, opponent: str | Mapping[str, Any], games: int = 1, *, at_once: int = 4, **settings: Any
    ) -> list[Game]:
        """Plays a level, given by name, or any other seat. Returns the finished games."""
        self.start()
        seats = [{"players": ["me"]}, {"computer": opponent} if isinstance(opponent, str) else opponent]
        live: set[str] = set()
        finished: list[Game] = []
        with self._endings() as endings:
            while len(finished) < games and not self._stopped.is_set():
                if len(live) < min(max(at_once, 1), games - len(finished)):
                    try:
                        live.add(self.client.create_game(seats, **settings).id)
                        continue
                    except ApiError as error:
                        if error.code != "rate_limited" or not live:  # else an ending will make room
                            raise
                if (game := endings.get()) and game.id in live:
                    live.remove(game.id)
                    finished.append(game)
        self._raise_failure()
        return finished

    def seek(self, games: int = 1, **settings: Any) -> list[Game]:
        """Plays whoever its seeks are paired with, one game after another. Returns the finished games."""
        self.start()
        finished: list[Game] = []
        with self._endings() as endings:
            while len(finished) < games and not self._stopped.is_set():
                game = self.client.create_seek(**settings)
                try:
                    game = self._play_to_end(game, endings)
                finally:
                    if game.status == "waiting":
                        with suppress(TriplewordError):  # it has begun, or else it will lapse
                            self.client.cancel_game(game.id)
                if game.result and all(seat.taken for seat in game.seats):
                    finished.append(game)
        self._raise_failure()
        return finished

    def join(self, game_id: str, *, invite: str | None = None) -> Game:
        """Takes a seat in a game, unless it has one already, and plays to the end."""
        self.start()
        with self._endings() as endings:
            game = None if invite else self.client.get_game(game_id)
            if not game or game.invited or not game.my_seats:
                game = self.client.take_seat(game_id, invite=invite)
            game = self._play_to_end(game, endings)
        self._raise_failure()
        return game

    def _play_to_end(self, game: Game, endings: SimpleQueue[Game | None]) -> Game:
        while game.status != "over" and not self._stopped.is_set():
            if (ended := endings.get()) and ended.id == game.id:
                game = ended
        return game

    def enter(self, tournament_id: str, code: str | None = None) -> dict[str, Any]:
        """Enters a tournament, or rejoins it, and plays to its end. Returns the tournament.

        A ladder has no end, so there this returns only if it is cancelled or the bot is withdrawn.
        """
        self.start()
        me, told = self.client.get_me().id, list[str]()
        tournament: dict[str, Any] = self.client.call(
            "enter_tournament", tournament_id=tournament_id, code=code
        )
        pauses = back_off()
        # Every entrant is sent the whole standings, so in a larger field each asks less often.
        while _goes_on(tournament, me) and not self._stopped.wait(
            _SECONDS_PER_ENTRANT * max(tournament["entrant_count"], 10)
        ):
            news = list(_news(tournament, me))
            for line in (each for each in news if each not in told):
                log.warning("%s", line)
            told = news
            try:
                tournament = self.client.call(
                    "get_tournament", tournament_id=tournament_id, after=tournament["version"], wait=5
                )
            except TriplewordError as error:
                if _is_missing(error) and tournament.get("visibility") == "private":
                    break  # the bot has been removed from it
                self._wait_to_retry(error, pauses)
        self._play_out(tournament_id)  # rated games outlast a removal, a ruling or a cancellation
        self._wait_for_poll()
        self._raise_failure()
        return tournament

    def take_break(self, tournament_id: str) -> None:
        """Asks a ladder for no more games, and returns once those in hand are over. `enter` ends it."""
        self.client.call("take_break", tournament_id=tournament_id)
        self._play_out(tournament_id)
        self._wait_for_poll()

    def _play_out(self, tournament_id: str) -> None:
        asked = {"tournament_id": tournament_id, "status": "playing", "entrant": "me", "limit": 1}
        try:
            while not self._stopped.is_set() and self.client.call("list_tournament_games", **asked)["items"]:
                self._stopped.wait(_BREAK_POLL_SECONDS)
        except ApiError as error:
            if not _is_missing(error):  # a private one is hidden from a removed entrant after its last game
                raise

    def _wait_for_poll(self) -> None:
        """Returns once `on_end` has been told of every game that has ended by now."""
        if not self._stopped.is_set():
            version = self.client.call("get_me")["version"]
            with self._polled:
                self._polled.wait_for(lambda: self._polled_version >= version or self._stopped.is_set())

    @contextmanager
    def _endings(self) -> Iterator[SimpleQueue[Game | None]]:
        listener: SimpleQueue[Game | None] = SimpleQueue()
        self._listeners.append(listener)
        try:
            yield listener
        finally:
            self._listeners.remove(listener)

    def _stop_on_error(self, task: Callable[[], None]) -> None:
        try:
            task()
        except BaseException as error:
            self._failure = self._failure or error
            self.stop()

    def _raise_failure(self) -> None:
        if self._failure:
            raise self._failure

    def _wait_to_retry(self, error: TriplewordError, pauses: Iterator[float]) -> None:
        if not is_transient(error):
            raise error
        if not self._stopped.is_set():
            log.warning("%s Trying again.", error)
        asked = error.retry_after if isinstance(error, ApiError) else None
        self._stopped.wait((asked or 0) + next(pauses))

    def _poll(self, after: int | None) -> None:
        pauses = back_off()
        while not self._stopped.is_set():
            try:
                updates = self.client.wait_for_my_games(after)
            except TriplewordError as error:
                self._wait_to_retry(error, pauses)
                continue
            pauses = back_off()
            if after is not None and updates.version < after:
                log.warning("The server has gone back to an earlier state.")
                with self._lock:
                    self._games.clear()
                after = None
                continue
            after = updates.version
            for game in updates.games:
                self._receive(game)
            if self._games and not updates.games:
                with suppress(TriplewordError):  # the next quiet poll tries again
                    self._end_removed()
            with self._polled:
                self._polled_version = after
                self._polled.notify_all()
            # Asking again at once would only bring back each of the bot's own moves, one to a request.
            with self._idle:
                self._idle.wait_for(lambda: not self._busy, _POLL_DELAY_SECONDS)

    def _end_removed(self) -> None:
        """A game that a moderator removes is in no later poll, so it is taken as cancelled."""
        with self._lock:
            held = [game for game in self._games.values() if not game.invited]
        unfinished = {game.id for game in self.client.wait_for_my_games().games}
        for game in (each for each in held if each.id not in unfinished):
            try:
                self.client.get_game(game.id)
            except ApiError as error:
                if error.code == "not_found":
                    result = Result(reason="cancelled", winners=(), adjustments=(0,) * len(game.seats))
                    self._receive(replace(game, status="over", result=result))

    def _receive(self, game: Game) -> None:
        """Handles a game from the poll. Only the poll adds and removes games."""
        with self._lock:
            if game.id in self._ended or self._stopped.is_set():
                return
            if game.status != "over":
                self._update(game)
                return
            self._games.pop(game.id, None)
            self._ended[game.id] = None
            if len(self._ended) > _ENDINGS_REMEMBERED:
                self._ended.popitem(last=False)
        if self._invitations:
            self._invitations.note_ending(game)
        if self._on_end and game.my_seats:
            try:
                self._on_end(game)
            except Exception:
                log.exception("Game %s: on_end failed.", game.id)
        for listener in list(self._listeners):
            listener.put(game)

    def _update(self, game: Game) -> None:
        known = self._games.get(game.id)
        if known and known.version >= game.version:
            return
        self._games[game.id] = game
        if game.id not in self._busy and (game.my_turn or (game.invited and self._invitations)):
            self._busy.add(game.id)
            self._work.put(game.id)

    def _run_worker(self) -> None:
        while (game_id := self._work.get()) and not self._stopped.is_set():
            game = self._games.get(game_id)
            outcome = self._respond_with_retries(game) if game else None
            with self._lock:
                self._busy.remove(game_id)
                latest = self._games.get(game_id)
                if latest and outcome and outcome.version > latest.version:
                    self._update(outcome)
                elif latest and latest is not game:  # it changed while this thread had it
                    self._update(self._games.pop(game_id))
                if not self._busy:
                    self._idle.notify()

    def _respond_with_retries(self, game: Game) -> Game | None:
        """Responds to the game, retrying for as long as the server is unavailable."""
        pauses = back_off()
        while not self._stopped.is_set():
            try:
                return self._respond(game)
            except TriplewordError as error:
                if isinstance(error, ApiError) and not is_transient(error) and error.status != 401:
                    if error.code not in _STALE_CODES:
                        log.warning("Game %s: %s", game.id, error)
                    return None  # the next poll brings the game's new state
                self._wait_to_retry(error, pauses)
        return None

    def _respond(self, game: Game) -> Game | None:
        if game.invited and self._invitations:
            return self._invitations.answer(game)
        if not game.my_turn:
            return None
        turn = Turn(**asdict(game), client=self.client)
        move = None
        try:
            if "challenge" in turn.actions and self._challenges(turn):
                return send_move(turn, "challenge")
            # With no `move` on offer the last play went out, and a pass accepts it.
            move = self._choose(turn) if "move" in turn.actions else None
            return None if self._stopped.is_set() else send_move(turn, move)
        except Exception as error:
            if is_transient(error) or (isinstance(error, ApiError) and error.code in _STALE_CODES):
                raise
            if self._stopped.is_set():
                return None
            if isinstance(error, TriplewordError):
                refused = "" if move is None else f" {move!r} was refused."
                log.warning("Game %s:%s %s Passing instead.", game.id, refused, error)
            else:
                log.exception("Game %s: the strategy failed. Passing instead.", game.id)
            fault = (
                "timeout" if isinstance(error, TimeoutError) else "crash" if move is None else "illegal_move"
            )
        return self.client.pass_turn(turn, seat=turn.turn, fault=fault)

    def _challenges(self, turn: Turn) -> bool:
        # Holding several seats, the bot may be offered a challenge of its own play. Levels play no phonies.
        mover = turn.last_move.seat if turn.last_move else None
        if mover is None or mover in turn.my_seats or turn.seats[mover].computer:
            return False
        try:
            return self._challenge(turn)
        except Exception as error:
            if is_transient(error):
                raise
            log.exception("Game %s: challenge failed. Letting the play stand.", turn.id)
            return False


def _news(tournament: dict[str, Any], player_id: str) -> Iterator[str]:
    """What a bot's author should know of the tournament as it stands."""
    if (announcement := tournament.get("announcement")) and announcement["text"]:
        yield f"The organiser says: {announcement['text']}"
    if kept := tournament.get("keep_games"):
        yield f"This ladder keeps only its latest {kept:,} games, so export any that you want."
    if tournament.get("storage_low"):
        yield "The organiser's storage is nearly full. Once it is full, no game begins."
    if any(row["entrant"] == player_id and row.get("unmatched") for row in tournament["standings"]):
        yield "Nobody near this bot's rating is on the ladder, so it gets no games until somebody is."


def _is_missing(error: TriplewordError) -> bool:
    return isinstance(error, ApiError) and error.code == "not_found"


def _goes_on(tournament: dict[str, Any], player_id: str) -> bool:
    if tournament["status"] in ("over", "cancelled"):
        return False
    rows = tournament["standings"]
    return tournament["format"] != "ladder" or any(
        each["entrant"] == player_id and not each["withdrawn"] for each in rows
    )
