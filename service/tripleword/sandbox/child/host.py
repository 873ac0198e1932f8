"""The interface `host` of `bot.wit`, and the price of each call.

A price follows from the call and its answer alone. It is about what a program burns in the same time.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache

import msgspec
from msgspec.structs import replace

from tripleword.engine import copies
from tripleword.engine.evaluation import equity, win_chance
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.formats.answers import take_answer
from tripleword.formats.game_cgp import game_cgp
from tripleword.formats.notation import parse_move, parse_play, write_move
from tripleword.presenters.games import Json, present_game, present_placed, timestamp
from tripleword.rules import turns
from tripleword.rules.errors import invalid
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.rules.hosting import Help, Limits
from tripleword.rules.moves import Move, Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.view import seat_view, view_of
from tripleword.sandbox.child.meter import Meter

INTERFACE = "tripleword:bot/host"

_LEVELS = ("greedy", "strong")  # those that are quick, and choose alike on every processor
_MOST_RANKED = 100
_SHORT_LIST = 100  # up to this many plays, a search for the best is quicker than listing them all
_LONGEST_ARGUMENT = 4000
_LONGEST_WORD = (
    200  # characters. No board holds more, and to spell more would take longer than a call pays for
)

_POSITION_FUEL = 1_000_000  # to make, read or write one
_SEARCH_FUEL = 2_000_000  # to find the plays of a rack, and four times as much for each blank
_ITEM_FUEL = 50_000  # for each move that is given back
_WORD_FUEL = 200


class NoHelp(Exception):
    pass


class Host:
    def __init__(
        self, meter: Meter, limits: Limits, game: Game, lexicon: Lexicon, events: Callable[[], str]
    ) -> None:
        self._meter, self._limits, self._lexicon, self._fetch_events = meter, limits, lexicon, events
        self._games = [game]

    def arguments(self) -> tuple[str, str]:
        """Those of `choose`. The turn's deadline is when the bot's own clock will find the fuel gone."""
        seen = _present(self._games[0], self._turn(0))
        seen["turn_deadline"] = timestamp(self._limits.fuel // 10**6)
        return seen["cgp"], _json_by_line(seen)

    def log(self, text: str) -> None:
        self._meter.write(text.encode())

    def fuel_left(self) -> int:
        return self._meter.left

    def events(self) -> str:
        self._meter.charge(_POSITION_FUEL)
        return self._events

    def words(self) -> str:
        text, count = _word_lines(self._lexicon)
        self._meter.charge(count * _WORD_FUEL)
        return text

    def is_word(self, word: str) -> bool:
        tiles = self._lexicon.tile_set.spell(word) if len(word) <= _LONGEST_WORD else None
        return tiles is not None and tiles in self._lexicon

    def preview(self, game: int, play: str) -> str:
        self._begin(Help.WORDS, play)
        state = self._game(game)
        move = parse_play(play, state.board, state.terms.tile_set)
        scored = turns.preview(state, self._turn(game), move, self._lexicon)
        return _json(
            {"play": scored.notation, "score": scored.score, "words": [w.text for w in scored.words]}
        )

    def legal_moves(self, game: int, limit: int) -> str:
        self._begin(Help.MOVES)
        state = self._game(game)
        if state.turn is None or state.going_out or not limit:
            return "[]"
        with self._lexicon.searching(self._to_search(game)) as searcher:
            count = min(
                searcher.by_score(limit) if limit <= _SHORT_LIST else searcher.list_plays(limit), limit
            )
            self._meter.charge(count * _ITEM_FUEL)
            return _json(
                [
                    {"play": searcher.notation(n), "score": searcher.score(n), "tiles": _tiles(move)}
                    for n in range(count)
                    if isinstance(move := searcher.move(n), Play)
                ]
            )

    def deal(self, game: int, seed: str) -> int:
        self._begin(Help.MOVES, seed)
        state, seat = self._game(game), self._turn(game)
        seen = view_of(state, f"seat{seat}")
        return self._deal(game_cgp(seen), seed, [state.seats[each].tile_count for each in seen.turn_order])

    def from_cgp(self, cgp: str, seed: str) -> int:
        self._begin(Help.MOVES, cgp, seed)
        return self._deal(cgp, seed, [])

    def play(self, game: int, move: str) -> int:
        self._begin(Help.MOVES, move)
        change = take_answer(Change(self._copy(game), 0), self._turn(game), move, self._lexicon)
        return self._keep(copies.accept_if_good(change, self._lexicon))

    def state(self, game: int) -> str:
        self._begin(Help.MOVES)
        state = self._copy(game)
        return _json(
            {
                "turn": state.turn,
                "scores": [seat.score for seat in state.seats],
                "racks": [seat.rack for seat in state.seats],
                "bag": state.bag_count,
                "cgp": game_cgp(replace(view_of(state, None), game=state)),
            }
        )

    def view(self, game: int, seat: int) -> str:
        self._begin(Help.MOVES)
        if seat >= len(self._copy(game).seats):
            raise invalid(f"This game has no seat {seat}.")
        return _json_by_line(_present(self._copy(game), seat))

    def analyze(self, game: int, level: str, count: int) -> str:
        self._begin(Help.ENGINE, level)
        if level not in _LEVELS:
            raise invalid(f"A hosted bot may ask {' or '.join(_LEVELS)}, and not {level!r}.")
        if not 1 <= count <= _MOST_RANKED:
            raise invalid(f"A hosted bot may ask for 1 to {_MOST_RANKED} moves.")
        view = self._to_search(game, times=2)
        self._meter.charge(count * 4 * _ITEM_FUEL)
        return _json(
            [
                {
                    "move": write_move(each.move, view.board),
                    "score": each.score,
                    "tiles": _tiles(each.move),
                    "leave": each.leave,
                    "equity": each.equity,
                    "win_chance": each.win_chance,
                }
                for each in LEVELS[level].analyze(self._lexicon, view, count=count).candidates
            ]
        )

    def equity(self, game: int, move: str) -> float:
        self._begin(Help.ENGINE, move)
        view = seat_view(self._game(game), self._turn(game))
        return equity(self._lexicon, view, parse_move(move, view.board, view.tile_set))

    def win_chance(self, game: int) -> float:
        self._begin(Help.ENGINE)
        view = seat_view(self._game(game), self._turn(game))
        lead = view.scores[0] - max(view.scores[1:], default=0)
        # The last digits depend on the processor's exponential function.
        return round(win_chance(lead, len(view.unseen), self._lexicon), 6)

    @cached_property
    def _events(self) -> str:
        return self._fetch_events()

    def _begin(self, needed: Help, *arguments: str) -> None:
        if not self._limits.gives(needed):
            raise NoHelp(f"That needs the help `{needed}`, and this game gives `{self._limits.help}`.")
        if any(len(each) > _LONGEST_ARGUMENT for each in arguments):
            raise invalid(f"An argument is at most {_LONGEST_ARGUMENT} characters.")
        self._meter.charge(_POSITION_FUEL)

    def _game(self, game: int) -> Game:
        if game >= len(self._games):
            raise invalid(f"There is no game {game}.")
        return self._games[game]

    def _copy(self, game: int) -> Game:
        if not game:
            raise invalid("That needs a copy of the game. `deal` makes one.")
        return self._game(game)

    def _turn(self, game: int) -> int:
        state = self._game(game)
        turns.check_playing(state)
        assert state.turn is not None
        return state.turn

    def _to_search(self, game: int, times: int = 1) -> SeatView:
        view = seat_view(self._game(game), self._turn(game))
        self._meter.charge(times * _SEARCH_FUEL * 4 ** min(view.rack.count("?"), 3))
        return view

    def _deal(self, cgp: str, seed: str, counts: list[int]) -> int:
        self._meter.charge(3 * _POSITION_FUEL)
        return self._keep(copies.deal(replace(self._games[0].terms, seed=seed), self._lexicon, cgp, counts))

    def _keep(self, change: Change) -> int:
        self._games.append(change.game)
        return len(self._games) - 1


FUNCTIONS: dict[str, Callable[..., object]] = {
    "log": Host.log,
    "fuel-left": Host.fuel_left,
    "events": Host.events,
    "words": Host.words,
    "is-word": Host.is_word,
    "preview": Host.preview,
    "legal-moves": Host.legal_moves,
    "deal": Host.deal,
    "from-cgp": Host.from_cgp,
    "play": Host.play,
    "state": Host.state,
    "view": Host.view,
    "analyze": Host.analyze,
    "equity": Host.equity,
    "win-chance": Host.win_chance,
}


def _present(game: Game, seat: int) -> Json:
    return present_game(view_of(game, f"seat{seat}"))


_present_placed = lru_cache(maxsize=8192)(present_placed)


def _tiles(move: Move) -> list[Json]:
    return list(map(_present_placed, move.tiles)) if isinstance(move, Play) else []


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _json_by_line(fields: Json) -> str:
    """Each field starts a line. Packed Python bots rely on that, to parse only the fields that they read."""
    lines = [b'\n"%b":%b' % (name.encode(), msgspec.json.encode(value)) for name, value in fields.items()]
    return (b"{%b}" % b",".join(lines)).decode()


@lru_cache(maxsize=2)
def _word_lines(lexicon: Lexicon) -> tuple[str, int]:
    words = lexicon.search(None, None, 2**31)
    return "\n".join(words), len(words)
