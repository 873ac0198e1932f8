"""Games and events as JSON. These are the replies that every poll gets, so they skip marshmallow's dump.

Nothing here decides what a reader may see: it is given only what `rules.view` has let through.
"""

from bisect import bisect_right
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import msgspec

from tripleword.formats.cgp import write_cgp
from tripleword.formats.game_cgp import game_cgp
from tripleword.rules import events as ev
from tripleword.rules.board import Board
from tripleword.rules.clock import SECOND, Clock, is_live
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Placed
from tripleword.rules.seats import Hosted, Player
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet, letter_of
from tripleword.rules.timekeeping import turn_deadline
from tripleword.rules.turns import pass_ends_game
from tripleword.rules.view import Action, View

Json = dict[str, Any]
Row = tuple[str | None, ...]

_SUMMARY_BYTES = 799
_LEAST_NAME_BYTES = 20  # to which a summary cuts a name, so one with large teams may be longer


@lru_cache(maxsize=1024)
def timestamp(milliseconds: int | None) -> str | None:
    if milliseconds is None:
        return None
    moment = datetime.fromtimestamp(milliseconds // SECOND, UTC).isoformat()
    return f"{moment[:19]}.{milliseconds % SECOND:03}Z"


def present_game(view: View) -> Json:
    game, terms = view.game, view.game.terms
    return {
        "id": game.id,
        "version": game.version,
        "status": str(game.status),
        "turn": game.turn,
        "bag": game.bag_count,
        "board": _present_board(game.board),
        "seats": [
            {
                "kind": str(seat.kind),
                "players": [present_player(player) for player in seat.players],
                "computer": seat.computer,
                "program": seat.program
                and present_program(seat.program) | msgspec.structs.asdict(seat.program.limits),
                "invite": seat.invite,
                "taken": seat.taken,
                "retired": seat.retired,
                "declined": seat.declined,
                "score": seat.score,
                "tile_count": seat.tile_count,
                "rack": seat.rack if index in view.visible else None,
                "clock_seconds": seat.clock / SECOND if terms.clock else None,
                "paused_until": timestamp(seat.paused_until or None),
            }
            for index, seat in enumerate(game.seats)
        ],
        "my_seats": view.mine,
        "actions": view.actions,
        "can_call_off": view.may_call_off,
        "pass_ends_game": pass_ends_game(game),
        "result": game.result and present_result(game.result),
        "last_move": game.last_move and _present_last_move(game.last_move),
        "unseen": game.unseen_counts,
        "cgp": game_cgp(view),
        "turn_began": None if game.turn is None else timestamp(game.turn_began),
        "turn_deadline": timestamp(turn_deadline(game)),
        "challenge_deadline": timestamp(game.window_ends),
        **_present_terms(terms),
        "assistance": game.assistance,
        "rated": game.rated,
        "seed_hash": view.seed_hash,
        "created_at": timestamp(game.created_at),
        "updated_at": timestamp(game.updated_at),
    }


def present_program(program: Hosted) -> Json:
    return {"digest": program.digest, "version": program.version}


def present_summary(view: View) -> Json:
    """Enough for an inbox."""
    game, move, result = view.game, view.game.last_move, view.game.result
    summary: Json = {
        "id": game.id,
        "version": game.version,
        "status": str(game.status),
        "turn": game.turn,
        "seats": [
            {
                "players": [{"id": player.id, "name": player.name} for player in seat.players],
                "computer": seat.computer,
                "taken": seat.taken,
                "score": seat.score,
            }
            for seat in game.seats
        ],
        "my_seats": view.mine,
        "my_turn": Action.PASS in view.actions,
        "result": result and {"reason": result.reason.value, "winners": result.winners},
        "last_move": move and {"seat": move.seat, "play": move.play, "score": move.score},
        "turn_deadline": timestamp(turn_deadline(game)),
        "lexicon": game.terms.lexicon,
        "rated": game.rated,
        "updated_at": timestamp(game.updated_at),
    }
    if (excess := _size(summary) - _SUMMARY_BYTES) > 0:
        _shorten_names([player for seat in summary["seats"] for player in seat["players"]], excess)
    return summary


def _shorten_names(players: list[Json], excess: int) -> None:
    """Each name gets an equal share of the room that there is."""
    room = sum(_size(player["name"]) for player in players) - excess
    for player in players:
        player["name"] = _shortened(player["name"], max(room // len(players), _LEAST_NAME_BYTES))


def _shortened(name: str, most: int) -> str:
    if _size(name) <= most:
        return name
    kept = bisect_right(range(1, len(name)), most, key=lambda length: _size(f"{name[:length]}…"))
    return f"{name[:kept]}…"


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))


# What a list shows of each game, by its `view` parameter.
LIST_VIEWS = {"full": present_game, "summary": present_summary}


@lru_cache(maxsize=1024)
def _present_terms(terms: Terms) -> Json:
    """Like the board, these are the same for most readers of a game."""
    return {
        "rules": msgspec.to_builtins(terms.options),
        "lexicon": terms.lexicon,
        "lexicon_digest": terms.lexicon_digest,
        "tile_set": present_tile_set(terms.tile_set),
        "layout": present_layout(terms.layout),
        "clock": terms.clock and present_clock(terms.clock),
        "challenge_window": terms.challenge_window / SECOND,
        "private": terms.private,
        "prearranged": terms.prearranged,
        "imported": terms.imported,
        "title": terms.title,
        "creator": terms.creator or None,
        "tournament": terms.tournament,
        "rematch_of": terms.rematch_of,
        "seek": terms.seek and msgspec.structs.asdict(terms.seek.wanted) | {"lapses": is_live(terms.clock)},
        "metadata": msgspec.json.decode(terms.metadata) if terms.metadata else None,
        "seed": terms.seed or None,
    }


@lru_cache(maxsize=256)
def _present_board(board: Board) -> tuple[Row, ...]:
    return tuple(map(_present_row, board.rows))


@lru_cache(maxsize=4096)
def _present_row(row: tuple[str, ...]) -> Row:
    return tuple(square or None for square in row)


def present_event(event: ev.Event) -> Json:
    note = event.note if isinstance(event, ev.Noted) else None
    return {
        "version": event.version,
        "type": event.type,
        "at": timestamp(event.at),
        "seat": getattr(event, "seat", None),
        **_details(event),
        **({"note": note} if note else {}),
    }


_present_last_move = lru_cache(maxsize=512)(present_event)


def _details(event: ev.Event) -> Json:
    match event:
        case ev.Moved():
            return {
                "play": event.play,
                "tiles": list(map(present_placed, event.tiles)),
                "words": event.words,
                "score": event.score,
                "total": event.total,
                "rack": event.rack,
            }
        case ev.Created():
            position = event.terms.position
            return {"position": position and write_cgp(position)}
        case ev.Joined():
            return {"player": present_player(event.player)}
        case ev.Left():
            return {"player": present_player(event.player)} | (
                {"reason": event.reason} if event.reason else {}
            )
        case ev.Started():
            draws = [
                {"round": number, "seat": draw.seat, "tile": draw.tile}
                for number, drawn in enumerate(event.draws)
                for draw in drawn
            ]
            return {"draws": draws, "racks": event.racks}
        case ev.Exchanged():
            return {"count": event.count, "tiles": event.tiles, "rack": event.rack}
        case ev.Passed():
            return {"accepts": event.accepts, "fault": event.fault}
        case ev.Challenged():
            return {
                name: getattr(event, name)
                for name in ("target", "upheld", "words", "invalid_words", "points")
            }
        case ev.ClockCredited():
            return {"seconds": event.duration / SECOND}
        case ev.TimeGiven():
            return {"target": event.target, "seconds": event.duration / SECOND}
        case ev.Paused():
            return {"until": timestamp(event.until)}
        case ev.Adjusted():
            return {"points": event.points, "rack": event.rack, "reason": event.reason}
        case ev.Ended():
            return {"result": present_result(event.result)}
    return {}


def present_player(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "bot": player.bot}


def present_placed(placed: Placed) -> Json:
    return {
        "row": placed.row,
        "col": placed.col,
        "letter": letter_of(placed.tile),
        "blank": placed.tile.islower(),
    }


def present_result(result: ev.Result) -> Json:
    return {
        "reason": result.reason.value,
        "winners": result.winners,
        "adjustments": result.adjustments,
        "racks": result.racks,
        "overtime": result.overtime,
    }


def present_clock(clock: Clock) -> Json:
    if clock.move:
        return {"move_seconds": clock.move / SECOND}
    return {
        "bank_seconds": clock.bank / SECOND,
        "increment_seconds": clock.increment / SECOND,
        "overtime_minutes": clock.overtime_minutes,
    }


@lru_cache(maxsize=64)
def present_tile_set(tile_set: TileSet) -> Json:
    return {"name": tile_set.name, "tiles": [msgspec.structs.asdict(kind) for kind in tile_set.kinds]}


def present_layout(layout: Layout) -> Json:
    return {"name": layout.name, "rows": layout.rows, "star": layout.star}
