"""The one game that follows another. Its id derives from the other's, so two who ask cannot make two."""

import secrets

from msgspec.structs import replace

from tripleword.app import blocking
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import lobby, reading, saving
from tripleword.app.service import Service
from tripleword.rules import events as ev
from tripleword.rules import seating
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player, Seat
from tripleword.store.accounts import players
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.errors import Unavailable
from tripleword.store.core.ids import derived_id
from tripleword.store.core.transaction import retried
from tripleword.store.games import deletions, games
from tripleword.store.lexicons import lexicons

MADE = "made"  # marks the receipt of the request that made the game


@retried
def ask(service: Service, caller: Player, game_id: str, receipt: Receipt | None) -> tuple[Game, bool]:
    """The rematch, with the caller seated, and whether this made it."""
    old = reading.game_for(service, caller, game_id)
    if not old.seats_of(caller.id):
        raise Refusal(Code.NOT_YOUR_SEAT, "You have no seat in this game.")
    if old.status is not Status.OVER:
        raise Refusal(ApiCode.GAME_NOT_OVER, "A rematch follows a game that is over.")

    def accept(stored: Game, change: Change) -> Change:
        reading.check_readable(stored, caller)
        if stored.result and stored.result.reason is ev.EndReason.CANCELLED:
            raise Refusal(Code.GAME_OVER, "The rematch was called off. Start a new game instead.")
        awaited = any(not stored.seats[seat].taken for seat in stored.seats_of(caller.id))
        return seating.join(change, caller) if awaited else change

    if found := _following(service, old.id):
        return saving.update(service, found.id, accept, receipt), False
    change, transaction = _create(service, caller, old), service.transaction()
    transaction.keep_receipt(receipt, f"{change.game.id} {change.game.version} {MADE}")
    saving.stage(service, transaction, None, change)
    transaction.commit()
    return change.game, True


def wait_for(service: Service, reader: Player | None, game_id: str, seconds: float) -> Game:
    old = reading.game_for(service, reader, game_id)
    topic = games.topic(_id_after(old.id))
    if not (found := service.changes.wait_for(topic, lambda: _following(service, old.id), bool, seconds)):
        raise not_found("Nobody has asked for a rematch.")
    reading.check_readable(found, reader)
    return found


def _id_after(game_id: str) -> str:
    return derived_id(f"rematch of {game_id}")


def _following(service: Service, game_id: str) -> Game | None:
    try:
        return saving.load(service, _id_after(game_id))
    except Refusal:
        return None


def _create(service: Service, caller: Player, old: Game) -> Change:
    events = reading.log_of(service, caller, old).events
    if not (started := next((each for each in events if isinstance(each, ev.Started)), None)):
        raise Refusal(Code.GAME_NOT_STARTED, "This game never started, so it has no rematch.")
    if not deletions.without_deleted(service.redis, [_id_after(old.id)]):
        raise Unavailable("The last rematch of this game is still being deleted. Try again in a moment.")
    terms = replace(
        old.terms,
        id=_id_after(old.id),
        rematch_of=old.id,
        creator=caller.id,
        first=(started.seat + 1) % len(old.seats),
        seed=secrets.token_hex(16),
        seed_chosen=False,
        values_version=lexicons.values_version(service.redis, old.terms.lexicon_digest),
        position=None,
        revision=0,
        tournament=None,
        seek=None,
        bars_analysis=False,
        rated=old.rated and not (old.assistance and old.has_person),
    )
    change = seating.create(terms, [_seat(service, caller, seat) for seat in old.seats], service.now())
    blocking.check_invitations(service, change.game)
    return lobby.decline_for_bots(service, change)


def _seat(service: Service, caller: Player, old: Seat) -> Seat:
    if old.computer:
        return lobby.computer_seat(old.computer)
    if not (members := [found for each in old.players if (found := players.load(service.redis, each.id))]):
        raise invalid(f"{old.players[0].name} has left this server.")
    return lobby.reserved_seat(service, caller, members)
