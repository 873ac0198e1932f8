"""A finished game as one row of a table, from one contestant's side. Every row has the same fields."""

from collections.abc import Iterator, Sequence

from tripleword.presenters.games import Json, timestamp
from tripleword.rules import events as ev
from tripleword.rules.game import Game
from tripleword.rules.tiles import RACK_SIZE, Tiles
from tripleword.store.games import listings
from tripleword.store.games.contestants import names_of, part_of


def present_row(game: Game, events: Sequence[ev.Event], contestant: str) -> Json:
    part, terms = part_of(game, contestant), game.terms
    assert part and game.result
    seat = part.seats[0] if len(part.seats) == 1 else None
    others = [each for index, each in enumerate(game.seats) if seat is not None and index != seat]
    rival = max(others, key=lambda each: each.score, default=None)
    return {
        "id": game.id,
        "created_at": timestamp(game.created_at),
        "ended_at": timestamp(game.updated_at),
        "lexicon": terms.lexicon,
        "tournament": terms.tournament,
        "rated": game.rated,
        "private": terms.private,
        "reason": game.result.reason.value,
        "seat": seat,
        "outcome": part.outcome,
        "score": None if seat is None else game.seats[seat].score,
        "opponent": rival and next(iter(names_of(rival)), None),
        "opponent_score": rival and rival.score,
        "seats": [
            {
                "ids": list(names_of(each)),
                "names": [each.computer] if each.computer else [player.name for player in each.players],
                "score": each.score,
                "won": index in game.result.winners,
            }
            for index, each in enumerate(game.seats)
        ],
        "moves": _moves(events),
        "cursor": listings.entry(game),
    }


def _moves(events: Sequence[ev.Event]) -> list[Json]:
    moves = list[Json]()
    for event, rack in _with_racks(events):
        if isinstance(event, ev.Moved | ev.Exchanged | ev.Passed | ev.TurnLost | ev.Challenged):
            play = event if isinstance(event, ev.Moved) else None
            moves.append(
                {
                    "version": event.version,
                    "at": timestamp(event.at),
                    "seat": event.seat,
                    "type": event.type,
                    "rack": rack,
                    "play": play and play.play,
                    "words": play.words if play else (),
                    "score": play.score if play else 0,
                    "bingo": bool(play and len(play.tiles) == RACK_SIZE),
                    "withdrawn": False,
                    "exchanged": event.tiles or () if isinstance(event, ev.Exchanged) else (),
                    "note": event.note,
                }
            )
        if isinstance(event, ev.Challenged) and event.upheld:
            next((move for move in reversed(moves) if move["play"]), {})["withdrawn"] = True
    return moves


def _with_racks(events: Sequence[ev.Event]) -> Iterator[tuple[ev.Event, Tiles]]:
    """Each event, with the rack that its seat had before it."""
    racks, earlier = dict[int, Tiles](), dict[int, Tiles]()
    for event in events:
        yield event, racks.get(getattr(event, "seat", -1), ())
        match event:
            case ev.Started():
                racks = {seat: rack or () for seat, rack in enumerate(event.racks)}
            case ev.Moved() | ev.Exchanged():
                earlier[event.seat], racks[event.seat] = racks.get(event.seat, ()), event.rack or ()
            case ev.Adjusted() if event.rack is not None:
                racks[event.seat] = event.rack
            case ev.Challenged() if event.upheld:
                racks[event.target] = earlier.get(event.target, ())
