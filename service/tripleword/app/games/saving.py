"""Changing a game: load it, let the referee decide, and commit the result with its tasks."""

from collections.abc import Callable

from tripleword.app import charges, payers, quotas
from tripleword.app.errors import not_found
from tripleword.app.games import clock_warnings, lobby_quotas, results
from tripleword.app.push import notices as pushes
from tripleword.app.service import Service
from tripleword.app.webhooks import notices
from tripleword.app.worker.tasks import (
    ADVANCE_GAME,
    HOSTED_GAME,
    HOSTED_TURN,
    PAUSE_GAMES,
    PLAY_OUT,
    RATE_GAME,
    THINK,
)
from tripleword.engine.computers import (
    challengers,
    hosted_on_turn,
    hosted_seats,
    is_unattended,
    level_on_turn,
)
from tripleword.engine.levels import LEVELS
from tripleword.rules import ending, extra_time, timekeeping, turns
from tripleword.rules.errors import Refusal
from tripleword.rules.events import EndReason, Forfeited
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.view import Action, allows
from tripleword.store.accounts import managed, pauses
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games
from tripleword.store.worker import uptime

# A slow level that has not moved this long before its deadline is made to move at once.
DEADLINE_MARGIN = 1500


def no_such_game() -> Refusal:
    return not_found("There is no such game.")


def load(service: Service, game_id: str) -> Game:
    if game := service.games.load(game_id):
        return game
    raise no_such_game()


def catch_up(service: Service, game: Game) -> Change:
    """The game with whatever time has done to it by now."""
    change = Change(game, max(service.now(), game.updated_at))
    if game.terms.clock and game.turn is not None:
        change = timekeeping.credit_downtime(
            change, uptime.outages(service.redis, game.turn_began, change.at)
        )
    return timekeeping.apply_deadlines(change)


@retried
def update(
    service: Service, game_id: str, decide: Callable[[Game, Change], Change], receipt: Receipt | None = None
) -> Game:
    """`decide` gets the game as stored, and as caught up with the time. It may be called more than once."""
    before = load(service, game_id)
    change = decide(before, catch_up(service, before))
    if change.events:
        save(service, before, change, receipt)
    elif receipt:
        transaction = service.transaction()
        transaction.keep_receipt(receipt, f"{before.id} {before.version}")
        transaction.commit()
    return change.game


def save(service: Service, before: Game | None, change: Change, receipt: Receipt | None = None) -> None:
    transaction = service.transaction()
    transaction.keep_receipt(receipt, f"{change.game.id} {change.game.version}")
    stage(service, transaction, before, change)
    transaction.commit()
    games.remember(service.reads, change.game)


def stage(service: Service, transaction: Transaction, before: Game | None, change: Change) -> None:
    """Adds a new or changed game, and all that follows from it, to a transaction."""
    game = change.game
    size = games.write(service.redis, transaction, before, change)
    quotas.count_game(service, transaction, before, game)
    lobby_quotas.count_game(service, transaction, before, game)
    charges.charge_game(service, transaction, before, game, size)
    if before:
        charges.charge_notes(service, transaction, change)
    concerned = game.player_ids | (before.player_ids if before else set())
    for manager in {account for each in concerned if (account := payers.account_of(service, each)) != each}:
        managed.note_change(transaction, manager, game.id)
    notices.game_changed(service, transaction, before, change)
    pushes.game_changed(service, transaction, before, change)
    flow = payers.flow_of_game(service, game)
    set_timer(transaction, game, change.at, flow)
    clock_warnings.set_timer(transaction, before, game, flow)
    if game.status is Status.OVER:
        if game.terms.tournament:
            results.report(service, transaction, game)
        if game.rated and game.result and game.result.winners:
            transaction.schedule(RATE_GAME, game.id, flow=flow)
    if extra_time.can_pause(game) and not (before and before.status is game.status):
        for player_id in pauses.paused_among(service.redis, transaction, list(game.player_ids), change.at):
            transaction.schedule(PAUSE_GAMES, player_id, flow=Flow(payers.account_of(service, player_id)))
    level = level_on_turn(game)
    thinks = level is not None and LEVELS[level].slow and not game.going_out
    if thinks:
        transaction.schedule(THINK, game.id, flow=flow)
    bots = hosted_seats(game) if game.status is Status.PLAYING else []
    if bots and is_unattended(game):
        transaction.schedule(HOSTED_GAME, game.id, flow=flow)
        return
    if bots and (hosted_on_turn(game) or not set(bots).isdisjoint(challengers(game, bots))):
        transaction.schedule(HOSTED_TURN, game.id, flow=flow)
    if level and all((each := game.seats[seat].computer) and not LEVELS[each].slow for seat in game.active):
        transaction.schedule(PLAY_OUT, game.id, flow=flow)
    elif (level and not thinks) or challengers(game):
        transaction.schedule(ADVANCE_GAME, game.id, flow=flow)


def call_off(change: Change) -> Change:
    """Cancels a game, unless it is already over."""
    return change if change.game.status is Status.OVER else ending.call_off(change, EndReason.CANCELLED)


def forfeit(change: Change, seat: int) -> Change:
    """Retires a seat whose player has gone, unless it is already out of the game."""
    return turns.retire(change, Forfeited(seat)) if allows(change.game, seat, Action.RESIGN) else change


def set_timer(transaction: Transaction, game: Game, now: int, flow: Flow) -> None:
    deadline = timekeeping.next_deadline(game)
    if deadline is None or hosted_on_turn(game):  # which has no deadline but its fuel
        transaction.cancel_timer(ADVANCE_GAME, game.id)
    else:
        transaction.schedule(
            ADVANCE_GAME,
            game.id,
            max(deadline - DEADLINE_MARGIN, now) if level_on_turn(game) else deadline,
            flow=flow,
        )
