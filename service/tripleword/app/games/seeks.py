"""Seeking an opponent: a game at once with the oldest seek that matches, or else a waiting game."""

import hashlib
import threading
from itertools import islice
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from tripleword.app import blocking, payers, presence
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.app.errors import ApiCode
from tripleword.app.games import saving
from tripleword.app.games.terms import TermsRequest, new_terms
from tripleword.app.hosting.seats import program_for
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules import ending, seating
from tripleword.rules.clock import is_live
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.events import EndReason
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.seek import Seek, Wanted
from tripleword.rules.terms import Terms
from tripleword.store.accounts import players, ratings
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.errors import Unavailable
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, seeks

MAX_PASSED_OVER = 50  # seeks that match but cannot be paired, as for a block

_QUEUE_SECONDS = 20
_LAPSE = Task("seek", QueueName.QUICK)

_pools: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


class SeekRequest(TermsRequest, frozen=True, kw_only=True):
    min_rating: int | None = None
    max_rating: int | None = None
    bots: bool | None = None


def seek(service: Service, caller: Player, request: SeekRequest, receipt: Receipt | None = None) -> Game:
    if request.position:  # as for any new game
        check_may_analyse(service, caller)
    terms = new_terms(service, caller.id, request)
    if not caller.bot:
        seating.check_unassisted(terms)
    wanted = Wanted(
        request.min_rating, request.max_rating, caller.bot if request.bots is None else request.bots
    )
    own = Seek(wanted, _pool_of(terms), _rating_of(service, caller), caller.bot)
    presence.keep_online(service, caller.id, service.now())
    # The commit's guards make a race safe. This only saves the requests of one process from retrying.
    queue = _pools.setdefault(own.pool, threading.Semaphore())
    if not queue.acquire(timeout=_QUEUE_SECONDS):
        raise Unavailable("Too many others are seeking at once. Try again.")
    try:
        return _pair_or_wait(service, caller, replace(terms, seek=own, abandons_no_show=True), own, receipt)
    finally:
        queue.release()


@retried
def _pair_or_wait(service: Service, caller: Player, terms: Terms, own: Seek, receipt: Receipt | None) -> Game:
    program = program_for(service, caller, caller)
    seats = [
        Seat(SeatKind.RESERVED, (caller,), taken=True, taken_by=caller.id, program=program),
        Seat(SeatKind.OPEN),
    ]
    waiting, transaction = seating.create(terms, seats, service.now()), service.transaction()
    seeks.expect_none_added(transaction, own.pool)
    for game_id in islice(seeks.matching(service.redis, own), MAX_PASSED_OVER):
        if not (found := games.load(service.redis, game_id)) or found.status is not Status.WAITING:
            continue
        if not _can_pair(service, found, caller, own):
            continue
        change = saving.catch_up(service, found)
        if change.events or _owner_has_gone(service, found):
            saving.save(service, found, _lapsed(change))
        else:
            change = seating.join(change, caller, program=program, metadata=terms.metadata)
            saving.save(service, found, change, receipt)
            return change.game
    transaction.keep_receipt(receipt, f"{terms.id} {waiting.game.version}")
    saving.stage(service, transaction, None, waiting)
    if is_live(terms.clock):
        _check_owner_at(service, transaction, waiting.game, waiting.at + presence.ONLINE_LEASE)
    transaction.commit()
    return waiting.game


def _can_pair(service: Service, game: Game, caller: Player, own: Seek) -> bool:
    [owner] = game.seats[0].players
    # The index has the rating that the owner had then.
    return not (_objection(service, game, caller) or own.wanted.objection(owner, _rating_of(service, owner)))


def check_opponent(service: Service, game: Game, player: Player) -> None:
    """Whoever takes the seat of a seek from the lobby is held to what a pairing would ask."""
    if refusal := _objection(service, game, player):
        raise refusal
    if _owner_has_gone(service, game):
        raise Refusal(Code.GAME_OVER, "The player who was waiting here has gone.")


def _objection(service: Service, game: Game, player: Player) -> Refusal | None:
    assert game.terms.seek is not None
    owner = game.terms.creator
    if player.id == owner:
        return Refusal(Code.NOT_YOUR_SEAT, "This is your own seek, so its other seat is for somebody else.")
    if game.rated and payers.account_of(service, player.id) == payers.account_of(service, owner):
        return Refusal(Code.NOT_YOUR_SEAT, "A rated seek is not for another player of the same app.")
    if reason := game.terms.seek.wanted.objection(player, _rating_of(service, player)):
        return Refusal(Code.NOT_YOUR_SEAT, reason)
    if blocking.blocked_among(service, player.id, [owner]):
        return Refusal(ApiCode.BLOCKED, "You have blocked the player who is waiting here.")
    if blocking.blocked_among(service, owner, [player.id]):
        return Refusal(ApiCode.BLOCKED, "This game is not open to you.")
    return None


def _owner_has_gone(service: Service, game: Game) -> bool:
    owner = game.terms.creator
    if is_live(game.terms.clock) and not presence.online_among(service, [owner]):
        return True
    return not players.load(service.redis, owner) or bool(restrictions.suspended_among(service, [owner]))


@handles(_LAPSE)
@retried
def _lapse_if_gone(service: Service, game_id: str, attempt: int) -> None:
    if not (game := games.load(service.redis, game_id)) or game.status is not Status.WAITING:
        return
    if until := presence.online_among(service, [game.terms.creator]).get(game.terms.creator):
        transaction = service.transaction()
        _check_owner_at(service, transaction, game, until)
        transaction.commit()
    else:
        saving.save(service, game, _lapsed(saving.catch_up(service, game)))


def _check_owner_at(service: Service, transaction: Transaction, game: Game, at: int) -> None:
    transaction.schedule(_LAPSE, game.id, at, flow=Flow(payers.account_of(service, game.terms.creator)))


def _lapsed(change: Change) -> Change:
    return change if change.game.status is Status.OVER else ending.call_off(change, EndReason.ABANDONED)


def _rating_of(service: Service, player: Player) -> int:
    [found] = ratings.of_players(service.redis, [player])
    return round(found.rating)


def _pool_of(terms: Terms) -> str:
    """A seed or a position counts as a setting, so its owner meets only somebody who knows it too."""
    settings = replace(
        terms,
        id="",
        creator="",
        values_version=None,
        options=replace(terms.options, preset=""),
        seed=terms.seed if terms.seed_chosen else "",
        metadata=None,
        metadata_owner=None,
    )
    return hashlib.sha256(msgspec.json.encode(settings)).hexdigest()[:24]
