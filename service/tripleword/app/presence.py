"""Being online: a player polls, a bot lists itself for invitations, and a ladder's entrant asks for games."""

from collections.abc import Sequence
from contextlib import suppress

from redis.exceptions import OutOfMemoryError, RedisError

from tripleword.app import personal_data
from tripleword.app.errors import ApiCode
from tripleword.app.games.results import schedule_director
from tripleword.app.hosting.seats import programs_of
from tripleword.app.service import Service
from tripleword.rules.availability import Accepts
from tripleword.rules.clock import DAY, SECOND
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.accounts import presence
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.accounts.presence import Availability
from tripleword.store.core.cached_reads import Recent
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournaments

LISTING_LEASE = 90 * SECOND
ONLINE_LEASE = 30 * SECOND  # from the end of the request's wait

_HOSTED_LEASE = 36_500 * DAY  # a hosted bot is always there
_LEAST_RENEWAL = 10 * SECOND  # so that a bot that asks many times a second seldom causes a write
_CLOCK_SKEW = 5 * SECOND  # by which a worker may think that a lease has ended sooner

_leases = Recent[str, int](2**15)  # the ends of those that this process has written


def note_poll(service: Service, grant: Grant | None, ends: int) -> None:
    """Any request that can wait keeps its player online, if its token could play. It `ends` by then."""
    if (
        grant
        and grant.scope.covers(Scope.PLAY)
        and _leases.get(grant.id, 0) + _LEAST_RENEWAL <= ends + ONLINE_LEASE
    ):
        with suppress(RedisError):  # a store that takes no writes can still be read
            keep_online(service, grant.id, ends)


def keep_online(service: Service, player_id: str, ends: int) -> None:
    presence.set_seen(service.redis, player_id, ends + ONLINE_LEASE, service.now())
    _leases.put(player_id, max(_leases.get(player_id, 0), ends + ONLINE_LEASE))


def online_among(service: Service, player_ids: Sequence[str]) -> dict[str, int]:
    """Those who are online, and until when."""
    now = service.now()
    return {
        each: until for each, until in presence.seen_until(service.redis, player_ids).items() if until > now
    }


def list_bot(service: Service, caller: Player, accepts: Accepts) -> Availability:
    if not caller.bot:
        raise Refusal(ApiCode.FORBIDDEN, "Only a player who signed up as a bot can be listed as one.")
    transaction, hosted = service.transaction(), bool(programs_of(service, [caller.id]))
    found = stage_listing(service, transaction, caller, accepts, hosted)
    transaction.commit()
    return found


def stage_listing(
    service: Service, transaction: Transaction, bot: Player, accepts: Accepts, hosted: bool
) -> Availability:
    now = service.now()
    found = Availability(bot, accepts, now + (_HOSTED_LEASE if hosted else LISTING_LEASE), hosted)
    presence.list_bot(transaction, found, now)
    return found


def unlist_bot(service: Service, caller: Player) -> None:
    transaction = service.transaction()
    presence.unlist_bot(transaction, caller.id)
    transaction.commit()


def note_request(
    service: Service, grant: Grant | None, wait: float, tournament_id: str | None = None
) -> None:
    """Keeps an entrant of ladders online, for asking after its games or after one of those ladders."""
    if not grant or not grant.scope.covers(Scope.PLAY):  # whoever holds it could not play the games
        return
    ladders = presence.ladders(service.redis, grant.id)
    if ladders and tournament_id in (None, *ladders):
        transaction = service.transaction()
        if renew(service, transaction, grant.id, ladders, round(wait * SECOND)):
            with suppress(OutOfMemoryError):  # a full store can still be read
                transaction.commit()


def renew(service: Service, transaction: Transaction, player_id: str, ladders: list[str], wait: int) -> bool:
    """False if the lease has no need of it. If it had run out, the ladders are told."""
    now, until = service.now(), presence.online_until(service.redis, [player_id])[player_id]
    if now + wait + ONLINE_LEASE < until + _LEAST_RENEWAL:
        return False
    presence.set_online(transaction, player_id, now + wait + ONLINE_LEASE, now)
    for ladder_id in ladders if until < now + _CLOCK_SKEW else ():
        if ladder := tournaments.load(service.redis, ladder_id):
            schedule_director(service, transaction, ladder)
    return True


personal_data.declare(
    "seen", forget=lambda service, transaction, player: presence.forget_seen(transaction, player)
)
