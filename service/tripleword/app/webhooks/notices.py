"""The events that webhooks are owed, each added to the transaction of its cause.

A payload is made only of what a spectator could see, and of the reader's own metadata and chat.
"""

from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from tripleword.app import payers
from tripleword.app.service import Service
from tripleword.rules import events as ev
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.timekeeping import turn_deadline
from tripleword.store import webhooks
from tripleword.store.accounts import managed
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.games.messages import Message
from tripleword.store.webhooks import Delivery, EventType, Hook
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Stage, Tournament

Json = dict[str, Any]
Notice = tuple[EventType, Collection[str], Json]  # and the players whom it concerns

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TURNS = ev.Moved | ev.Exchanged | ev.Passed | ev.TurnLost


def owe(transaction: Transaction, hook: Hook, kind: EventType, at: int, data: Json) -> str:
    body = msgspec.json.encode({"type": kind, "timestamp": _time(at), "data": data})
    delivery = Delivery(f"msg_{new_id(20)}", kind, body.decode())
    webhooks.add_delivery(transaction, hook, delivery)
    return delivery.id


def game_changed(service: Service, transaction: Transaction, before: Game | None, change: Change) -> None:
    game = change.game
    owners = set() if game.terms.imported else _everybody(game)
    owners |= {payers.account_of(service, each) for each in owners}
    if webhooks.of_players(service.reads, list(owners)):  # most players have none
        _owe_for_game(service, transaction, game, change.at, list(game_notices(before, change)))


def message_sent(
    service: Service, transaction: Transaction, game: Game, message: Message, readers: Collection[str]
) -> None:
    shown = msgspec.structs.asdict(message) | {
        "player": msgspec.structs.asdict(message.player),
        "at": _time(message.at),
    }
    _owe_for_game(service, transaction, game, message.at, [(EventType.MESSAGE, readers, {"message": shown})])


def clock_running_out(
    service: Service, transaction: Transaction, game: Game, readers: Collection[str], deadline: int
) -> None:
    details = {"seat": game.turn, "turn_deadline": _time(deadline)}
    _owe_for_game(service, transaction, game, service.now(), [(EventType.CLOCK_WARNING, readers, details)])


def tournament_changed(
    service: Service, transaction: Transaction, before: Tournament, after: Tournament, progress: Progress
) -> None:
    if after.status is before.status:
        return
    kind = EventType.TOURNAMENT_STARTED if after.status is Stage.RUNNING else EventType.TOURNAMENT_ENDED
    concerned = [after.organiser.id, *(each.id for each in progress.entrants if not each.computer)]
    managers = managed.managers_of(service.redis, concerned)
    data = {"tournament_id": after.id, "name": after.name, "status": after.status}
    for hook, covered in _hooks_for(service, kind, managers):
        owe(transaction, hook, kind, service.now(), data | {"player_ids": covered})


def game_notices(before: Game | None, change: Change) -> Iterator[Notice]:
    game = change.game
    if not before and game.status is Status.WAITING:
        invited = {player.id for seat in game.seats if not seat.taken for player in seat.players}
        yield EventType.INVITATION, invited, {"from": game.terms.creator, "rematch_of": game.terms.rematch_of}
    everybody = _everybody(game)
    if any(isinstance(event, ev.Started) for event in change.events):
        yield EventType.GAME_STARTED, everybody, {}
    if game.turn is not None and game.window_ends is None and _turn_is_new(before, change):
        move, deadline = game.last_move, turn_deadline(game)
        yield (
            EventType.TURN,
            [player.id for player in game.seats[game.turn].players],
            {
                "seat": game.turn,
                "turn_deadline": deadline and _time(deadline),
                "last_move": move and {"seat": move.seat, "play": move.play, "score": move.score},
            },
        )
    if game.result:
        ending = {"reason": game.result.reason, "winners": game.result.winners}
        yield EventType.GAME_ENDED, everybody, {"result": ending}


def _everybody(game: Game) -> set[str]:
    return game.player_ids | ({game.terms.creator} - {""})


def _turn_is_new(before: Game | None, change: Change) -> bool:
    turn = change.game.turn
    if not before or before.turn != turn or before.window_ends is not None:
        return True
    return any(isinstance(event, _TURNS) and event.seat == turn for event in change.events)


def _owe_for_game(
    service: Service, transaction: Transaction, game: Game, at: int, notices: list[Notice]
) -> None:
    for kind, concerned, details in notices:
        managers = {each: payers.account_of(service, each) for each in concerned}
        for hook, covered in _hooks_for(service, kind, managers):
            metadata = payers.metadata_for(service, hook.owner, game)
            data = {
                "game_id": game.id,
                "version": game.version,
                "player_ids": covered,
                "scores": [seat.score for seat in game.seats],
                "metadata": metadata and msgspec.Raw(metadata),
            }
            owe(transaction, hook, kind, at, data | details)


def _hooks_for(
    service: Service, kind: EventType, managers: Mapping[str, str | None]
) -> Iterator[tuple[Hook, list[str]]]:
    """The hooks that want an event, each with those of the players concerned that it covers."""
    owners = {*managers, *filter(None, managers.values())}
    for hook in webhooks.of_players(service.reads, list(owners)):
        if not hook.disabled_reason and (hook.events is None or kind in hook.events):
            covered = [
                each
                for each, manager in managers.items()
                if each == hook.owner or (hook.managed and manager == hook.owner)
            ]
            if covered:
                yield hook, sorted(covered)


def _time(milliseconds: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=milliseconds)
