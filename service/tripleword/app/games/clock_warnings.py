"""Warning a player before a long clock runs out: by notification, by push and by webhook."""

from tripleword.app import payers
from tripleword.app.push import notices as pushes
from tripleword.app.service import Service
from tripleword.app.webhooks import notices
from tripleword.app.worker.tasks import handles
from tripleword.rules.clock import MINUTE
from tripleword.rules.game import Game
from tripleword.rules.timekeeping import turn_deadline
from tripleword.store.accounts import notifications
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, warnings
from tripleword.store.push import PushType

SHORTEST_CLOCK = 60 * MINUTE  # that gets a warning
LONGEST_NOTICE = 12 * 60 * MINUTE


def period(game: Game) -> tuple[int, int] | None:
    """From when the seat on turn should be warned, until its deadline: the last quarter of its time."""
    if game.turn is None or game.seats[game.turn].computer or (deadline := turn_deadline(game)) is None:
        return None
    allowed = deadline - game.turn_began
    if max(allowed, game.terms.clock.initial if game.terms.clock else 0) < SHORTEST_CLOCK:
        return None
    return deadline - min(allowed // 4, LONGEST_NOTICE), deadline


def is_due(game: Game, now: int) -> bool:
    return (found := period(game)) is not None and found[0] <= now


def set_timer(transaction: Transaction, before: Game | None, game: Game, flow: Flow) -> None:
    """Follows the deadline, whatever has moved it."""
    old, new = before and period(before), period(game)
    if new == old:
        return
    if new:
        transaction.schedule(warnings.WARN, game.id, new[0], flow=flow)
    else:
        transaction.cancel_timer(warnings.WARN, game.id)
    if before and old and old[0] <= game.updated_at:  # a warning may be listed, and no longer stand
        notifications.raise_version(transaction, notifications.people_in(before))


@handles(warnings.WARN)
@retried
def warn(service: Service, game_id: str, attempt: int) -> None:
    game, transaction, now = games.load(service.redis, game_id), service.transaction(), service.now()
    if not game or game.turn is None or not (due := period(game)) or now >= due[1]:
        return
    start, deadline = due
    games.expect_unchanged(transaction, game)
    if now < start:
        transaction.schedule(warnings.WARN, game.id, start, flow=payers.flow_of_game(service, game))
    # A deadline that has moved only a little since the last warning gets no other.
    elif warnings.last_given(transaction, game.id) < start - (deadline - start):
        warnings.record(transaction, game.id, now, 2 * LONGEST_NOTICE)
        readers = {player.id for player in game.seats[game.turn].players}
        people, subject = readers & notifications.people_in(game), notifications.Subject.of_game(game)
        notifications.add(transaction, people, notifications.Type.CLOCK_WARNING, subject, now)
        pushes.tell(service, transaction, PushType.CLOCK_WARNING, game, now, readers)
        notices.clock_running_out(service, transaction, game, readers, deadline)
    transaction.commit()
