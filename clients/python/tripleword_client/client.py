"""One player's calls to one server."""

import copy
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from tripleword_client.errors import ApiError, TriplewordError, Unreachable, back_off, is_transient
from tripleword_client.models import (
    Analysis,
    Attempt,
    Chat,
    Event,
    Game,
    GameSummary,
    LegalMove,
    Level,
    Lobby,
    ManagedPlayer,
    Message,
    Page,
    Pause,
    PlacedTile,
    Player,
    Preview,
    Profile,
    Puzzle,
    RankedMove,
    Updates,
)
from tripleword_client.notation import split_tiles
from tripleword_client.spec import Request, Spec

if TYPE_CHECKING:
    import requests

DEFAULT_URL = "http://127.0.0.1:8000"

_FIRST_CONTACT_SECONDS = 2  # a server that has never answered is more likely mistyped than restarting
_PAGE = 100
_LEGAL_MOVES_PAGE = 1000

T = TypeVar("T")


class _Registered(Player, frozen=True, kw_only=True):
    token: str


class Client:
    """Calls are looked up by operation id in the server's own OpenAPI document. Threads may share one.

    A call that meets a transient error is retried for `patience` seconds, and never acts twice.
    """

    def __init__(
        self,
        url: str = DEFAULT_URL,
        token: str | None = None,
        *,
        patience: float = 30,
        session: "requests.Session | None" = None,
    ) -> None:
        # Imported here, so that a game or a match with no server starts without the HTTP libraries.
        from tripleword_client.transport import Transport

        self.token = token
        self.patience = patience
        self.signup_code: str | None = None  # sent with each new player, for a server that asks for one
        self._transport = Transport(url, session)
        self._spec: Spec | None = None
        self._word_lists: dict[str, frozenset[str] | ApiError] = {}
        self._downloading = threading.Lock()

    @property
    def url(self) -> str:
        return self._transport.url

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Any operation

    def call(self, operation_id: str, body: object = None, /, **arguments: Any) -> Any:
        """The reply's JSON, or its bytes if it is a file.

        Keyword arguments are the operation's parameters and the fields of its body; None leaves one out.
        """
        reply = self._send(operation_id, body, arguments)
        if "json" in reply.headers.get("Content-Type", "") and reply.content:
            return _decode(reply.content, object, operation_id)
        return reply.content

    def call_as(self, model: type[T], operation_id: str, body: object = None, /, **arguments: Any) -> T:
        """As `call`, with the reply read into a dataclass or a msgspec struct."""
        return _decode(self._send(operation_id, body, arguments).content, model, operation_id)

    def items(self, model: type[T], operation_id: str, /, **arguments: Any) -> Iterator[T]:
        """Every item of a list, fetching pages as they are needed."""
        for page in self._pages(model, operation_id, arguments):
            yield from page.items

    # Players

    def create_player(self, name: str, *, bot: bool = False) -> Player:
        """Signs up. From then on the client acts as that player, whose secret is in `token`."""
        player = self.call_as(_Registered, "create_player", name=name, bot=bot, signup_code=self.signup_code)
        self.token = player.token
        return Player(id=player.id, name=player.name, bot=player.bot)

    def get_me(self) -> Player:
        return self.call_as(Player, "get_me")

    def rename_me(self, name: str) -> Player:
        return self.call_as(Player, "rename_me", name=name)

    def remove_me(self) -> None:
        """For good. The player's games are forfeited, and the players that it manages are removed too."""
        self.call("remove_me")
        self.token = None

    def download_my_data(self) -> Iterator[bytes]:
        """All that the server holds on the player: the lines of one JSON object, as they arrive."""
        line = b""
        for line in self._transport.lines(self._send("download_my_data", None, {}, stream=True)):
            yield line + b"\n"
        if line != b"}":
            raise Unreachable(f"The reply from {self.url} was cut short.")

    def get_pause(self) -> Pause:
        return self.call_as(Pause, "get_pause")

    def pause_games(self, days: int) -> Pause:
        """Stops the player's clock in each game that is played by the day, outside tournaments."""
        return self.call_as(Pause, "pause_games", days=days)

    def resume_games(self) -> Pause:
        return self.call_as(Pause, "resume_games")

    def block_player(self, player_id: str, blocked: bool = True) -> None:
        self.call("block_player" if blocked else "unblock_player", player_id=player_id)

    def search_players(self, name: str) -> Iterator[Profile]:
        return self.items(Profile, "search_players", name=name)

    def list_follows(self, *, online: bool | None = None) -> Iterator[Profile]:
        return self.items(Profile, "list_follows", online=online)

    def follow_player(self, player_id: str, followed: bool = True) -> None:
        self.call("follow_player" if followed else "unfollow_player", player_id=player_id)

    def create_report(self, reason: str, **subject: str) -> str:
        """Tells the moderators of a `player`, `game`, `message` or `tournament`. Returns the report's id."""
        return str(self.call("create_report", reason=reason, **subject)["id"])

    def list_my_games(self, *, status: str | None = None) -> Iterator[Game]:
        return self.items(Game, "list_my_games", status=status)

    def list_my_summaries(self, **filters: Any) -> Iterator[GameSummary]:
        return self.items(GameSummary, "list_my_games", view="summary", **filters)

    def wait_for_my_games(self, after: int | None = None, wait: float = 30) -> Updates:
        """The games that have changed since `after`, once there are any; without it, all unfinished ones."""
        if after is not None:
            page = self.call_as(
                Page[Game], "list_my_games", after=after, wait=wait, changed=True, limit=_PAGE
            )
            return Updates(games=page.items, version=page.version)
        queries = ({"status": status, "limit": _PAGE} for status in ("waiting", "playing"))
        pages = [page for query in queries for page in self._pages(Game, "list_my_games", query)]
        # The earliest version, so that whatever changed between two pages comes again.
        return Updates(games=tuple(game for page in pages for game in page.items), version=pages[0].version)

    # An app's users

    def create_managed_player(
        self, name: str, metadata: Mapping[str, Any] | None = None, *, bot: bool = False
    ) -> ManagedPlayer:
        fields = {"name": name, "metadata": metadata, "bot": bot, "signup_code": self.signup_code}
        return self.call_as(ManagedPlayer, "create_managed_player", **fields)

    def find_managed_player(self, key: str, value: str | int) -> ManagedPlayer | None:
        """The newest whose metadata has this value."""
        found = self.items(ManagedPlayer, "list_managed_players", metadata_key=key, metadata_value=value)
        return next(found, None)

    def acting_as(self, player_id: str, *, expires_in: int = 3600) -> Self:
        """A client for a managed player, with a new token that can only play. It shares the connections."""
        issued = self.call("create_managed_token", player_id=player_id, scope="play", expires_in=expires_in)
        other = copy.copy(self)
        other.token = issued["token"]
        return other

    # Games

    def list_levels(self) -> list[Level]:
        return list(self.items(Level, "list_levels"))

    def create_game(self, seats: Sequence[Mapping[str, Any]], **settings: Any) -> Game:
        return self.call_as(Game, "create_game", seats=seats, **settings)

    def create_seek(self, **settings: Any) -> Game:
        """A game that has begun, or else one that waits. A timed one waits only while this player polls."""
        return self.call_as(Game, "create_seek", **settings)

    def wait_for_lobby(self, after: int | None = None, wait: float = 30, **filters: Any) -> Lobby:
        """The open games, once they have changed since the version `after`; without it, at once."""
        return self.call_as(Lobby, "list_games", open=True, after=after, wait=wait, **filters)

    def list_games(self, **filters: Any) -> Iterator[Game]:
        return self.items(Game, "list_games", **filters)

    def export_games(self, player: str = "me", **filters: Any) -> Iterator[dict[str, Any]]:
        """The finished games of a player or of `computer:LEVEL`, with their moves, newest first.

        They are read as they arrive. A download that is cut short goes on from its last game.
        """
        arguments, pauses, deadline = {"player_id": player, **filters}, back_off(), None
        while True:
            reply = self._send("export_games", None, arguments, stream=True)
            try:
                ended = True
                for line in self._transport.lines(reply):
                    game = _decode(line, dict[str, Any], "export_games")
                    arguments["cursor"], deadline = game["cursor"], None
                    ended = game.get("last", True)
                    yield game
                if ended:
                    return
                raise Unreachable(f"The reply from {self._transport.url} was cut short.")
            except Unreachable:
                deadline = deadline or time.monotonic() + self.patience
                if time.monotonic() >= deadline:
                    raise
                time.sleep(next(pauses))

    def get_game(self, game_id: str) -> Game:
        return self.call_as(Game, "get_game", game_id=game_id)

    def wait_for_game(self, game: Game, wait: float = 30) -> Game:
        """The game as soon as it has moved on, or as it is when the time is up."""
        return self.call_as(Game, "get_game", game_id=game.id, after=game.version, wait=wait)

    def list_events(self, game_id: str, *, after: int = 0, wait: float | None = None) -> list[Event]:
        events = self.items(msgspec.Raw, "list_events", game_id=game_id, after=after, wait=wait)
        return list(map(_event, events))

    def get_words(self, game: Game) -> frozenset[str]:
        """The game's dictionary, in upper case. It is asked for once, even if the server refuses."""
        digest = game.lexicon_digest
        with self._downloading:
            if digest not in self._word_lists:
                try:
                    text: bytes = self.call("download_words", name=digest)
                    self._word_lists[digest] = frozenset(text.decode().split())
                except ApiError as error:
                    if is_transient(error):
                        raise
                    self._word_lists[digest] = error
        if isinstance(found := self._word_lists[digest], ApiError):
            raise found.with_traceback(None)
        return found

    def take_seat(self, game_id: str, *, seat: int | None = None, invite: str | None = None) -> Game:
        return self.call_as(Game, "take_seat", game_id=game_id, seat=seat, invite=invite)

    def leave_seat(self, game_id: str, seat: int, *, reason: str | None = None) -> None:
        self.call("leave_seat", game_id=game_id, seat=seat, reason=reason)

    def cancel_game(self, game_id: str) -> None:
        self.call("cancel_game", game_id=game_id)

    def rematch_game(self, game_id: str) -> Game:
        """Offers the one game that follows this one, or accepts it."""
        return self.call_as(Game, "rematch_game", game_id=game_id)

    def get_rematch(self, game_id: str, *, wait: float | None = None) -> Game | None:
        """None if nobody has asked for one by the time that `wait` is up."""
        try:
            return self.call_as(Game, "get_rematch", game_id=game_id, wait=wait)
        except ApiError as error:
            if error.code == "not_found":
                return None
            raise

    # Puzzles

    def get_daily_puzzle(self, *, lexicon: str | None = None) -> Puzzle:
        return self.call_as(Puzzle, "get_daily_puzzle", lexicon=lexicon)

    def get_next_puzzle(self, *, lexicon: str | None = None, theme: str | None = None) -> Puzzle:
        """One that the player has not tried, near their rating."""
        return self.call_as(Puzzle, "get_next_puzzle", lexicon=lexicon, theme=theme)

    def get_puzzle(self, puzzle_id: str) -> Puzzle:
        return self.call_as(Puzzle, "get_puzzle", puzzle_id=puzzle_id)

    def attempt_puzzle(self, puzzle: Puzzle, move: str | Sequence[PlacedTile]) -> Attempt:
        """`-` gives up. A move that cannot be laid is refused, and is no try."""
        given = {"move": move} if isinstance(move, str) else {"tiles": move}
        return self.call_as(Attempt, "attempt_puzzle", puzzle_id=puzzle.id, **given)

    # Chat

    def send_message(self, game_id: str, text: str) -> Message:
        return self.call_as(Message, "send_message", game_id=game_id, text=text)

    def list_messages(self, game_id: str, *, after: int = 0, wait: float | None = None) -> Chat:
        pages = list(
            self._pages(Message, "list_messages", {"game_id": game_id, "after": after, "wait": wait})
        )
        messages = tuple(message for page in pages for message in page.items)
        return Chat(messages=messages, last_message=pages[-1].last_message, muted=pages[-1].muted)

    def mute_chat(self, game_id: str, muted: bool = True) -> None:
        self.call("mute_chat" if muted else "unmute_chat", game_id=game_id)

    # Turns. Each takes the game as it was last seen, and is refused if it has moved on since.

    def make_move(
        self,
        game: Game,
        play: str | Sequence[PlacedTile],
        *,
        seat: int | None = None,
        note: str | None = None,
    ) -> Game:
        """Others see a `note`, here or on an exchange or a pass, only once the game is over."""
        return self._act("make_move", game, seat, note=note, **_placement(play))

    def exchange_tiles(
        self, game: Game, tiles: Iterable[str], *, seat: int | None = None, note: str | None = None
    ) -> Game:
        letters = [kind.letter for kind in game.tile_set.tiles]
        named = split_tiles("".join(tiles.split()), letters) if isinstance(tiles, str) else list(tiles)
        return self._act("exchange_tiles", game, seat, tiles=named, note=note)

    def pass_turn(
        self, game: Game, *, seat: int | None = None, fault: str | None = None, note: str | None = None
    ) -> Game:
        """`fault` says why a bot has no move: `crash`, `illegal_move` or `timeout`."""
        return self._act("pass_turn", game, seat, fault=fault, note=note)

    def challenge_play(self, game: Game, words: Iterable[str] = (), *, seat: int | None = None) -> Game:
        named = words.split() if isinstance(words, str) else list(words)
        return self._act("challenge_play", game, seat, words=named or None)

    def resign(self, game: Game, *, seat: int | None = None) -> Game:
        return self._act("resign", game, seat)

    def call_off_game(self, game: Game, *, seat: int | None = None) -> Game:
        return self._act("call_off_game", game, seat)

    def give_time(
        self, game: Game, seconds: float, *, target: int | None = None, seat: int | None = None
    ) -> Game:
        """`target` is the opponent's seat. Of several, it is by default the one on turn."""
        return self._act("give_time", game, seat, seconds=seconds, target=target)

    def preview_move(
        self, game: Game, play: str | Sequence[PlacedTile], *, seat: int | None = None
    ) -> Preview:
        return self.call_as(
            Preview, "preview_move", game_id=game.id, version=game.version, seat=seat, **_placement(play)
        )

    def list_legal_moves(
        self, game: Game, *, limit: int | None = None, seat: int | None = None
    ) -> list[LegalMove]:
        """The plays that the rack allows, highest score first: the first `limit`, or all."""
        moves = self.items(
            LegalMove,
            "list_legal_moves",
            game_id=game.id,
            version=game.version,
            seat=seat,
            limit=limit or _LEGAL_MOVES_PAGE,
        )
        return list(islice(moves, limit))

    def hint(self, game: Game, level: str = "strong", *, seat: int | None = None) -> list[RankedMove]:
        """The moves that a built-in level would consider, its choice first."""
        asked = {"game": game.id, "version": game.version, "level": level, "seat": seat}
        analysis = self.call_as(Analysis, "create_analysis", **asked)
        while analysis.status == "queued":
            analysis = self.call_as(Analysis, "get_analysis", analysis_id=analysis.id, wait=30)
        if not analysis.moves:
            raise TriplewordError("The server could not work out a hint.")
        return list(analysis.moves)

    def _act(self, operation_id: str, game: Game, seat: int | None, **fields: Any) -> Game:
        return self.call_as(Game, operation_id, game_id=game.id, version=game.version, seat=seat, **fields)

    def _pages(self, model: type[T], operation_id: str, arguments: Mapping[str, Any]) -> Iterator[Page[T]]:
        while True:
            page = self.call_as(Page[model], operation_id, **arguments)  # type: ignore[valid-type]
            yield page
            if page.next is None:
                return
            arguments = {**arguments, "cursor": page.next, "wait": None}

    def _send(
        self, operation_id: str, body: object, arguments: Mapping[str, Any], stream: bool = False
    ) -> "requests.Response":
        self._spec = self._spec or self._fetch_spec()
        request = self._spec[operation_id].request(body, arguments)
        reply = self._transport.send(replace(request, stream=stream), self.token, self.patience)
        if reply.headers.get("Content-Type", "").startswith("text/html") and request.method != "GET":
            raise TriplewordError(f"{operation_id} got a web page for a reply. Is a proxy in the way?")
        return reply

    def _fetch_spec(self) -> Spec:
        patience = min(self.patience, _FIRST_CONTACT_SECONDS)
        try:
            reply = self._transport.send(Request("GET", "/openapi.json"), None, patience)
            return Spec(msgspec.json.decode(reply.content))
        except (ApiError, msgspec.DecodeError, LookupError, TypeError, AttributeError) as error:
            if isinstance(error, ApiError) and error.status != 404:
                raise
            raise TriplewordError(f"{self.url} is not a Tripleword server: it has no API spec.") from error


def _placement(play: str | Sequence[PlacedTile]) -> dict[str, Any]:
    return {"play": play} if isinstance(play, str) else {"tiles": play}


def _decode(content: bytes | msgspec.Raw, model: type[T], operation_id: str) -> T:
    try:
        return msgspec.json.decode(content, type=model)
    except msgspec.DecodeError as error:
        raise TriplewordError(f"The reply to {operation_id} cannot be read: {error}") from error


def _event(raw: msgspec.Raw) -> Event:
    try:
        return msgspec.json.decode(raw, type=Event)
    except msgspec.ValidationError:
        # A type of event added later may give a known name to a field of another shape.
        fields = _decode(raw, dict[str, Any], "list_events")
        shared = {name: fields.get(name) for name in ("version", "type", "at", "seat")}
        return _decode(msgspec.json.encode(shared), Event, "list_events")
