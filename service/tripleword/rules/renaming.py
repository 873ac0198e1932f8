"""Changing the names and the words in a game's events. Nothing that was played is touched."""

from collections.abc import Sequence

from msgspec.structs import replace

from tripleword.rules import events as ev
from tripleword.rules.game import Game
from tripleword.rules.seats import Player


def people_named(events: Sequence[ev.Event]) -> set[str]:
    """The ids of all who have had a seat, those who left it included, and of the metadata's owner."""
    ids = {event.player.id for event in events if isinstance(event, ev.Joined)}
    ids.add(_created(events).terms.metadata_owner or "")
    return (ids | {player.id for seat in _created(events).seats for player in seat.players}) - {""}


def with_name(events: Sequence[ev.Event], player_id: str, name: str) -> list[ev.Event]:
    def renamed(player: Player) -> Player:
        return replace(player, name=name) if player.id == player_id else player

    created = _created(events)
    seats = tuple(replace(seat, players=tuple(map(renamed, seat.players))) for seat in created.seats)
    return [
        replace(created, seats=seats),
        *(
            replace(event, player=renamed(event.player)) if isinstance(event, ev.Joined | ev.Left) else event
            for event in events[1:]
        ),
    ]


def with_title(events: Sequence[ev.Event], title: str | None) -> list[ev.Event]:
    created = _created(events)
    return [replace(created, terms=replace(created.terms, title=title)), *events[1:]]


def without_words_of(game: Game, events: Sequence[ev.Event], player_id: str) -> list[ev.Event]:
    """Without a player's notes, metadata and reasons for declining. A team's notes have no one author."""
    if game.terms.imported:
        return _anonymous(events) if game.terms.creator == player_id else list(events)
    own = [seat for seat in game.seats_of(player_id) if len(game.seats[seat].players) == 1]

    def without(event: ev.Event) -> ev.Event:
        if isinstance(event, ev.Created):
            return replace(event, terms=event.terms.without_metadata_of(player_id))
        if isinstance(event, ev.Joined) and event.player.id == player_id:
            return replace(event, metadata=None)
        if isinstance(event, ev.Left) and event.player.id == player_id:
            return replace(event, reason=None)
        if isinstance(event, ev.Moved | ev.Exchanged | ev.Passed) and event.seat in own:
            return replace(event, note=None)
        return event

    return list(map(without, events))


def _anonymous(events: Sequence[ev.Event]) -> list[ev.Event]:
    """Any name or note in an imported record may be that of whoever imported it."""
    bare = [replace(each, note=None) if isinstance(each, ev.Noted) else each for each in events]
    created = _created(bare)
    seats = tuple(
        replace(seat, players=(Player("", f"player {number}"),))
        for number, seat in enumerate(created.seats, 1)
    )
    return with_title([replace(created, seats=seats), *bare[1:]], None)


def next_revision(events: Sequence[ev.Event]) -> list[ev.Event]:
    created = _created(events)
    return [replace(created, terms=replace(created.terms, revision=created.terms.revision + 1)), *events[1:]]


def _created(events: Sequence[ev.Event]) -> ev.Created:
    assert isinstance(events[0], ev.Created)
    return events[0]
