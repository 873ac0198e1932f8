"""Pausing all of a player's games that are played by the day. A task brings each game into line."""

from collections.abc import Iterator

from msgspec import Struct

from tripleword.app import payers, personal_data
from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.app.worker.tasks import PAUSE_GAMES, handles
from tripleword.presenters.games import Json, timestamp
from tripleword.rules import extra_time
from tripleword.rules.clock import DAY
from tripleword.rules.errors import invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player
from tripleword.store.accounts import pauses, players
from tripleword.store.accounts.pauses import YEAR, Pause
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, listings

DAYS_A_YEAR = 30


class Allowance(Struct, frozen=True):
    until: int | None
    days_left: int


def allowance(service: Service, caller: Player) -> Allowance:
    pause, now = pauses.load(service.redis, caller.id), service.now()
    used = sum(day > now - YEAR for day in pause.days)
    return Allowance(pause.until if pause.until > now else None, DAYS_A_YEAR - used)


@retried
def pause(service: Service, caller: Player, days: int) -> None:
    """During a pause, the day that is running counts as the first, so a repeat changes nothing."""
    transaction, now = service.transaction(), service.now()
    before = pauses.load_to_change(transaction, caller.id)
    used = _begun(before, now)
    start = used.pop() if before.until > now and used else now
    if days > (left := DAYS_A_YEAR - len(used)):
        more = f"You can pause for {left} more day{'s' * (left > 1)}" if left else "You have no days left"
        raise invalid(f"{more}. There are {DAYS_A_YEAR}, and each comes back a year after it was used.")
    end = start + days * DAY
    _save(service, transaction, caller, Pause(end, (*used, *range(start, end, DAY))))


@retried
def resume(service: Service, caller: Player) -> None:
    """The days that have not begun are given back."""
    transaction, now = service.transaction(), service.now()
    if (before := pauses.load_to_change(transaction, caller.id)).until > now:
        _save(service, transaction, caller, Pause(0, tuple(_begun(before, now))))


def _begun(pause: Pause, now: int) -> list[int]:
    return [day for day in pause.days if now - YEAR < day <= now]


def _save(service: Service, transaction: Transaction, caller: Player, pause: Pause) -> None:
    transaction.expect_exists(players.key(caller.id, "profile"))
    pauses.write(transaction, caller.id, pause, service.now())
    transaction.schedule(
        PAUSE_GAMES, caller.id, flow=Flow(payers.account_of(service, caller.id), urgent=True)
    )
    transaction.commit()


@handles(PAUSE_GAMES)
def _pause_games(service: Service, player_id: str, attempt: int) -> None:
    until = pauses.load(service.redis, player_id).until

    def decide(stored: Game, change: Change) -> Change:
        return extra_time.pause(change, player_id, until)

    for game_id in listings.everything(service.redis, listings.of_player(player_id, Status.PLAYING)):
        if (game := games.load(service.redis, game_id)) and extra_time.can_pause(game):
            saving.update(service, game_id, decide)


def _export(service: Service, player: Player) -> Iterator[Json]:
    for day in pauses.load(service.redis, player.id).days:
        yield {"from": timestamp(day)}


personal_data.declare("paused_days", keys=["pause"], export=_export)
