"""Voiding a cheat's rated games, so that they count for none of their players.

A task goes through the cheat's rating history, one game to a transaction. Undoing sends it through again.
If the cheat has been deleted, and their history with them, it goes through the games that they played.
"""

from bisect import bisect_left
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import accounts, names, payers
from tripleword.app.moderation import acts
from tripleword.app.moderation.authority import OPERATOR, Moderator, check_impartial, is_moderator
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications, players, ratings
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import listings
from tripleword.store.games.filters import GameFilter
from tripleword.store.moderation import log, voids
from tripleword.store.moderation.log import Act, Type, Voiding
from tripleword.store.moderation.voids import Void
from tripleword.tournaments import voiding
from tripleword.tournaments.ratings import (
    COMPUTER_PREFIX,
    START_DEVIATION,
    Correction,
    Kind,
    Rating,
    RatingChange,
)

_VOID = Task("void", QueueName.BULK)
_GAMES_A_TASK = 50
_NEAR = 8  # entries


class _Side(Struct, frozen=True):
    """What a game did to one of its contestants."""

    contestant: str
    change: RatingChange
    deviation_before: float


def find_player(service: Service, player_id: str) -> Player:
    """One who has been deleted is still found, for as long as a game of theirs is kept."""
    is_gone = not players.load(service.redis, player_id) and not player_id.startswith(COMPUTER_PREFIX)
    if (
        is_gone
        and service.games.search(GameFilter(contestant=player_id), Status.OVER, player_id, None, 1).items
    ):
        return Player(player_id, names.DELETED)
    return accounts.find(service, player_id)


@retried
def void_games(
    service: Service, by: Moderator, player_id: str, reason: str, since: int, receipt: Receipt | None
) -> Act:
    """Those that have been rated by now, and ended no earlier than `since`."""
    find_player(service, player_id)
    check_impartial(service, by, [player_id])
    length, transaction = ratings.history_length(service.redis, player_id), service.transaction()
    if player := players.load(service.redis, player_id):
        players.expect_present(transaction, player)
    else:
        length = 1
    act = acts.record(
        service,
        transaction,
        by,
        Type.VOID_GAMES,
        player=player_id,
        reason=reason,
        voiding=Voiding(since, length, length),
    )
    transaction.keep_receipt(receipt, act.id)
    if player:
        acts.tell(transaction, [player_id], act, "Your rated games have been voided.")
    transaction.schedule(_VOID, act.id, flow=Flow(player_id))
    transaction.commit()
    return act


def stage_undoing(transaction: Transaction, act: Act) -> Act:
    """Returns the entry as it is to be stored."""
    assert act.voiding and act.player
    transaction.schedule(_VOID, act.id, flow=Flow(act.player))
    return replace(act, voiding=replace(act.voiding, left=act.voiding.length, cursor=None))


@handles(_VOID)
def _void(service: Service, act_id: str, attempt: int) -> None:
    if all(_step(service, act_id) for _ in range(_GAMES_A_TASK)):
        transaction = service.transaction()
        transaction.schedule(_VOID, act_id, flow=Flow(acts.find(service, OPERATOR, act_id).player or ""))
        transaction.commit()


@retried
def _step(service: Service, act_id: str) -> bool:
    """Sees to one game. False once none is left."""
    transaction = service.transaction()
    act = log.load_to_change(transaction, act_id)
    assert act and act.player and act.voiding
    if not (progress := act.voiding).left:
        return False
    if player := players.load(service.redis, act.player):
        players.expect_present(transaction, player)
        sides = _sides(service, act.player, progress.left - 1, progress.since)
        progress = replace(progress, left=progress.left - 1)
    else:
        sides, cursor = _sides_against_deleted(service, act.player, progress, act.at)
        progress = replace(progress, left=1 if cursor else 0, cursor=cursor)
    opposing = {
        payers.account_of(service, each.contestant) for each in sides if each.contestant != act.player
    }
    if act.moderator not in opposing:  # a moderator's own games are left to another
        changed = [_settle(service, transaction, act, side) for side in sides]
        if any(changed):
            progress = replace(progress, games=progress.games + (-1 if act.undone_by else 1))
            act = replace(
                act,
                parties=tuple({*act.parties, *(each for each in opposing if is_moderator(service, each))}),
            )
    log.write(transaction, replace(act, voiding=progress))
    transaction.commit()
    return True


def _settle(service: Service, transaction: Transaction, act: Act, side: _Side) -> bool:
    """Makes a game void by this act for one contestant, or no longer so. False if it already was so."""
    rating = ratings.load_to_change(transaction, side.contestant)
    void, change = voids.load(service.redis, side.contestant, side.change), side.change
    if not rating or bool(void and act.id in void.acts) != bool(act.undone_by):
        return False
    if not void:
        after, taken = voiding.without(rating, change, side.deviation_before)
        voids.write(transaction, rating.id, change, Void((act.id,), taken))
        _correct(service, transaction, act, rating, after, replace(change, correction=Correction.VOIDED))
    elif remaining := tuple(set(void.acts) ^ {act.id}):
        voids.write(transaction, rating.id, change, replace(void, acts=remaining))
    else:
        voids.write(transaction, rating.id, change, None)
        after = voiding.with_again(rating, change, void.taken)
        _correct(service, transaction, act, rating, after, replace(change, correction=Correction.RESTORED))
    return True


def _correct(
    service: Service, transaction: Transaction, act: Act, before: Rating, after: Rating, entry: RatingChange
) -> None:
    points, now = after.rating - before.rating, service.now()
    ratings.write(
        transaction,
        after,
        replace(entry, at=now, rating=after.rating, deviation=after.deviation, change=points),
    )
    if after.kind is Kind.PERSON and after.id != act.player and round(points):
        what = "counts again" if act.undone_by else "has been voided"
        text = f"A rated game of yours {what}, which changes your rating by {round(points):+}."
        notifications.add(
            transaction, [after.id], notifications.Type.MODERATION, notifications.Subject(text=text), now
        )


def _sides(service: Service, player_id: str, position: int, since: int) -> list[_Side]:
    """Of the game at this place in a player's history, if it is one to void. The player's own is first."""
    own = next(_games_between(service, player_id, position, position + 1), None)
    if not own or own.change.at < since:
        return []
    at, game_id = own.change.at, own.change.game
    opponents = [each.id for each in own.change.opponents] if game_id else _private_opponents(service, own)
    return [own, *(side for each in opponents for side in _find(service, each, at, game_id))]


def _sides_against_deleted(
    service: Service, player_id: str, progress: Voiding, until: int
) -> tuple[list[_Side], str | None]:
    """Of the next of a deleted player's games, if it is one to void, and the cursor that follows it."""
    wanted = GameFilter(contestant=player_id, rated=True)
    page = service.games.search(wanted, Status.OVER, player_id, progress.cursor, 1)
    sides = [
        side
        for game in service.games.load_many(list(map(listings.game_id, page.items)))
        if game.result and game.result.winners and progress.since <= game.updated_at <= until
        for each in _opponents(game, player_id)
        for side in _find(service, each, game.updated_at, None if game.terms.private else game.id)
    ]
    return sides, page.next


def _opponents(game: Game, contestant: str) -> list[str]:
    return [each.id for each in map(Rating.of_seat, game.seats) if each.id != contestant]


def _games_between(service: Service, contestant: str, start: int, stop: int) -> Iterator[_Side]:
    """A slice of a history, without its corrections."""
    found = ratings.history(service.redis, service.archive, contestant, max(start - 1, 0), stop)
    deviations = [START_DEVIATION, *(each.deviation for each in found)]
    for change, before in list(zip(found, deviations, strict=False))[1 if start > 0 else 0 :]:
        if not change.correction:
            yield _Side(contestant, change, before)


def _find(service: Service, contestant: str, at: int, game_id: str | None) -> list[_Side]:
    """A contestant's side of the game that ended then, if its history has one.

    A history is in the order of rating, which is only nearly that of ending. So a binary search gives a
    place to start, and more and more around it is read.
    """

    def time_at(position: int) -> int:
        found = ratings.history(service.redis, service.archive, contestant, position, position + 1)
        return found[0].at if found else 0

    length, reach = ratings.history_length(service.redis, contestant), _NEAR
    near = bisect_left(range(length), at, key=time_at)
    while True:
        for side in _games_between(service, contestant, near - reach, near + reach):
            if (side.change.at, side.change.game) == (at, game_id):
                return [side]
        if reach >= length:
            return []
        reach *= _NEAR


def _private_opponents(service: Service, own: _Side) -> list[str]:
    """A history names neither a private game nor who was in it, so the game is found by when it ended."""
    wanted, cursor = GameFilter(contestant=own.contestant, rated=True, until=own.change.at + 1), None
    while True:
        page = service.games.search(wanted, Status.OVER, own.contestant, cursor, _NEAR)
        for game in service.games.load_many(list(map(listings.game_id, page.items))):
            if game.terms.private and game.updated_at == own.change.at:
                return _opponents(game, own.contestant)
        if not (cursor := page.next):
            return []
