"""The tools that an assistant plays with. Their docstrings are what the model reads."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeVar

from tripleword_client.assistant import text
from tripleword_client.client import Client
from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.models import Event, Game, Message, Position
from tripleword_client.terminal.chat import has_other_players
from tripleword_client.terminal.entry import (
    Entry,
    Placement,
    Unplayable,
    only_placement,
    placements,
    read_entry,
    tiles_named,
)
from tripleword_client.terminal.narration import attempt_lines

T = TypeVar("T")

LONGEST_WAIT = 50  # seconds, since most hosts give up on a tool after a minute

_REPLY_SECONDS = 5
_MOST_LISTED = 20
_PREFACE_BYTES = 100  # for what the SDK and a refusal put in front of a turn
_NOTATION = 'Write the first square and the whole word: "8H WORD" runs across, and "H8 WORD" runs down.'
_REMEDIES = {
    "assistance_off": "Find a move yourself.",
    "bag_too_small": "Exchange fewer tiles if the rules allow, or else play or pass.",
    "challenge_window_open": "Call wait_for_turn, then move again.",
    "game_not_started": "Call wait_for_turn.",
    "invalid_words": "Every word that the play forms must be valid, across and down. It is still your turn.",
    "misses_star": "Start the word so that one of its letters lies on that square.",
    "not_connected": "Run the word through a tile on the board, or lay it beside one.",
    "not_found": "Check the id. see_game with no game_id lists your games.",
    "not_on_rack": "Use only your rack, and tiles that are on the board.",
    "not_your_turn": "Call wait_for_turn.",
    "stale_version": "Call see_game, then move again.",
    **dict.fromkeys(("bad_notation", "has_gap", "off_board", "square_taken", "too_short"), _NOTATION),
}


def refusal(error: TriplewordError) -> str:
    """The server's words may repeat another player's, so they are quoted too."""
    if not isinstance(error, ApiError):
        return str(error)
    return f"Refused: {text.quoted(error.detail)} {_REMEDIES.get(error.code, '')}".strip()


@dataclass(frozen=True)
class _Shown:
    """What the model last saw of a game."""

    version: int = 0
    last_move: Event | None = None
    last_message: int = 0


class Tools:
    def __init__(self, sign_in: Callable[[], Client]) -> None:
        """It signs in at the first call, so that the model is told if the server is away."""
        self._sign_in, self._signing_in = sign_in, threading.Lock()
        self._signed_in: Client | None = None
        self._shown: dict[str, _Shown] = {}

    def start_game(
        self,
        level: str = "greedy",
        player_id: str | None = None,
        seek: bool = False,
        lexicon: str | None = None,
        rules: Literal["casual", "classic", "tournament"] = "casual",
        assistance: bool | None = None,
    ) -> str:
        """Start a game of Scrabble against a computer level, from beginner to expert.

        Or invite `player_id`, or `seek` anybody who will play a bot. Casual rules refuse a bad word at no
        cost; under the others it can be challenged. `assistance` allows list_moves and check_words.
        """
        if player_id and seek:
            raise TriplewordError("Give player_id or seek, and not both.")
        settings = {"lexicon": lexicon, "rules": {"preset": rules}, "assistance": assistance}
        if seek:
            return self._whole(self._client.create_seek(**settings))
        opponent = {"players": [player_id]} if player_id else {"computer": level}
        game = self._client.create_game([{"players": ["me"]}, opponent], **settings)
        return self._whole(game if player_id else self._wait(game, _REPLY_SECONDS))

    def join_game(self, game_id: str, invite: str | None = None) -> str:
        """Take a seat in a game that is open, that you are invited to, or whose `invite` code you have."""
        return self._whole(self._client.take_seat(game_id, invite=invite))

    def see_game(self, game_id: str | None = None) -> str:
        """Show a game with its rules, tile values and chat. With no `game_id`, list your unfinished games."""
        if game_id:
            return self._whole(self._client.get_game(game_id))
        games = sorted(self._client.wait_for_my_games().games, key=lambda game: not game.my_turn)
        return "\n".join(map(text.game_line, games[:_MOST_LISTED])) or "You have no unfinished game."

    def try_move(self, game_id: str, move: str) -> str:
        """Score a play such as "8H WORD" and list the words that it forms, without making it."""
        game = self._client.get_game(game_id)
        preview = self._client.preview_move(game, self._best_placement(game, move), seat=game.my_seat)
        return f"It would score {preview.score}, and form {', '.join(preview.words)}."

    def make_move(self, game_id: str, move: str) -> str:
        """Take your turn, and see the reply if it comes at once.

        `move` is a play, as its first square and the whole word with any tiles already there: "8H WORD"
        runs across and "H8 WORD" down. Blanks are worked out. Or it is "exchange QV", "pass", "challenge"
        or "resign".
        """
        client, game = self._client, self._client.get_game(game_id)
        action, _, rest = move.strip().partition(" ")
        action, seat = action.lower(), game.my_seat
        if action != "resign" and game.last_move != self._shown.get(game.id, _Shown()).last_move:
            shown = self._turn(game, text.TURN_BYTES - _PREFACE_BYTES)
            raise TriplewordError(f"Nothing was done, as you had not seen the last play.\n{shown}")
        if action == "exchange" or (action.startswith("-") and action != "-"):
            named = rest if action == "exchange" else move.strip()[1:]
            if not (tiles := tiles_named(named, game, game.rack)):
                raise Unplayable('Name the tiles to give up, as in "exchange QV". A blank is ?.')
            game = client.exchange_tiles(game, tiles, seat=seat)
        elif action == "challenge":
            game = client.challenge_play(game, rest.upper())
        elif action in ("pass", "-") and not rest:
            game = client.pass_turn(game, seat=seat)
        elif action == "resign" and not rest:
            game = client.resign(game, seat=seat)
        else:
            game = client.make_move(game, self._best_placement(game, move), seat=seat)
        with suppress(TriplewordError):  # the move was made, and must not look refused
            return self._turn(self._wait(game, _REPLY_SECONDS))
        return "The move was made. Call wait_for_turn."

    def wait_for_turn(self, game_id: str, seconds: float = 30) -> str:
        """Wait up to 50 seconds, until it is your turn or the game is over."""
        return self._turn(self._wait(self._client.get_game(game_id), min(seconds, LONGEST_WAIT)))

    def list_moves(self, game_id: str, limit: int = 10) -> str:
        """List up to 20 of your highest-scoring plays, if the game allows assistance."""
        game = self._client.get_game(game_id)
        moves = self._client.list_legal_moves(game, limit=min(max(limit, 1), _MOST_LISTED), seat=game.my_seat)
        listed = [f"{move.play} scores {move.score}" for move in moves]
        key = "A dot is a tile on the board. make_move takes these as they are."
        return "\n".join([*listed, key]) if moves else "You have no play. Exchange or pass."

    def check_words(self, words: list[str], game_id: str | None = None) -> str:
        """Look words up in a game's dictionary, or else in English. Not during a game without assistance."""
        client = self._client
        # The server lets anybody look a word up, so leaving out the game's id must not get round its rule.
        if barred := next(
            (each for each in client.list_my_games(status="playing") if not each.assistance), None
        ):
            raise TriplewordError(f"Game {barred.id} is played without assistance. Finish it first.")
        name = client.get_game(game_id).lexicon_digest if game_id else "english"
        lines = []
        for each in client.call("judge_words", name=name, words=",".join(words))["words"]:
            meaning = f" {text.quoted(each['definition'], 100)}" if each["definition"] else ""
            lines.append(
                f"{text.quoted(each['word'])} is {'valid' if each['valid'] else 'not valid'}.{meaning}"
            )
        return "\n".join(lines)

    def solve_puzzle(
        self, puzzle_id: str | None = None, move: str | None = None, theme: str | None = None
    ) -> str:
        """Get a puzzle near your rating, perhaps of a `theme` such as bingo or endgame.

        Call it again with its `puzzle_id` and a `move` to answer, or "pass" to give up.
        """
        if move and not puzzle_id:
            raise TriplewordError("Give the puzzle_id that the move is for.")
        client = self._client
        puzzle = client.get_puzzle(puzzle_id) if puzzle_id else client.get_next_puzzle(theme=theme)
        if not move:
            return text.puzzle(puzzle)
        if move.strip().lower() in ("pass", "-"):
            return "\n".join(attempt_lines(client.attempt_puzzle(puzzle, "-")))
        return "\n".join(attempt_lines(client.attempt_puzzle(puzzle, _laid(only_placement, puzzle, move))))

    @property
    def _client(self) -> Client:
        with self._signing_in:
            if not self._signed_in:
                client = self._sign_in()
                if not client.get_me().bot:
                    raise TriplewordError(
                        "That token is a person's, and an assistant plays as a bot. "
                        "Whoever runs `tripleword mcp` must leave it out, or give a bot's."
                    )
                self._signed_in = client
            return self._signed_in

    def _best_placement(self, game: Game, move: str) -> Placement:
        ways = _laid(placements, game, move)
        if len(ways) == 1:
            return ways[0]
        return max(ways, key=lambda way: self._client.preview_move(game, way, seat=game.my_seat).score)

    def _wait(self, game: Game, seconds: float) -> Game:
        """Until the model has something to do, which may be to challenge a play that it has not seen."""
        deadline, seen = time.monotonic() + seconds, self._shown.get(game.id, _Shown()).last_move
        while not (game.my_turn or game.result or ("challenge" in game.actions and game.last_move != seen)):
            if (left := deadline - time.monotonic()) <= 0:
                break
            game = self._client.wait_for_game(game, min(left, 30))
        return game

    def _turn(self, game: Game, room: int = text.TURN_BYTES) -> str:
        return text.turn(game, *self._news(game, self._shown.get(game.id, _Shown())), room)

    def _whole(self, game: Game) -> str:
        return text.whole_game(game, *self._news(game, _Shown()))

    def _news(self, game: Game, shown: _Shown) -> tuple[list[Event], tuple[Message, ...]]:
        events = (
            self._client.list_events(game.id, after=shown.version) if game.version > shown.version else []
        )
        chat = (
            self._client.list_messages(game.id, after=shown.last_message) if has_other_players(game) else None
        )
        self._shown[game.id] = _Shown(game.version, game.last_move, chat.last_message if chat else 0)
        return [each for each in events if each.version <= game.version], chat.messages if chat else ()


def _laid(lay: Callable[[Entry, Position, Sequence[str]], T], position: Position, move: str) -> T:
    if not position.rack:
        raise Unplayable("You hold no tiles in this game. Call see_game.")
    if not (entry := read_entry(move)):
        raise Unplayable(f'{_NOTATION} The other moves are "exchange QV", "pass", "challenge" and "resign".')
    try:
        return lay(entry, position, position.rack)
    except Unplayable as error:
        raise Unplayable(f"{error} Your rack is {' '.join(position.rack)}. {_NOTATION}") from None
