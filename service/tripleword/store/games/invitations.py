"""Who has been named in a game without having taken their seat, and by whom.

player:{ID}:invitations          those of unfinished games, as `SENDER:GAME`
player:{ID}:unanswered:SENDER    how many one sender has made in its current hour, since the last acceptance
player:{ID}:invited              the players whom an account has invited and who have not accepted, by when
"""

from collections.abc import Callable

from msgspec import Struct
from redis import Redis

from tripleword.rules.clock import MINUTE
from tripleword.rules.game import Game, Status
from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

PERIOD = 60 * MINUTE


class Invitation(Struct, frozen=True):
    guest: str
    sender: str  # the creator's account; or between two users of one app, the creator
    game: str

    @property
    def member(self) -> str:
        return f"{self.sender}:{self.game}"


def pending(game: Game, account_of: Callable[[str], str]) -> set[Invitation]:
    """A team's member counts though a mate has taken the seat. An app's own users are not its guests."""
    if game.status is Status.OVER or game.terms.tournament:
        return set()
    creator = game.terms.creator
    guests = game.player_ids - {creator, *(seat.taken_by for seat in game.seats)}
    guests -= {each.id for seat in game.seats if seat.program for each in seat.players}  # they accept at once
    return {
        Invitation(
            guest, creator if account_of(guest) == account_of(creator) else account_of(creator), game.id
        )
        for guest in guests
        if account_of(guest) != creator
    }


def games_from(redis: Redis, guest: str, sender: str) -> list[str]:
    found = redis.zrangebylex(_pending_key(guest), *_from(sender))
    return [each.decode().partition(":")[2] for each in found if isinstance(each, bytes)]


def add(transaction: Transaction, invitation: Invitation) -> None:
    transaction.do("ZADD", _pending_key(invitation.guest), 0, invitation.member)


def remove(transaction: Transaction, invitation: Invitation) -> None:
    transaction.do("ZREM", _pending_key(invitation.guest), invitation.member)


def count_unanswered(transaction: Transaction, invitation: Invitation, now: int) -> None:
    transaction.do("SET", _unanswered_key(invitation), 0, "PX", PERIOD, "NX")
    transaction.do("INCR", _unanswered_key(invitation))
    invited = _invited_key(invitation.sender)
    transaction.do("ZADD", invited, now, invitation.guest)
    transaction.do("ZREMRANGEBYSCORE", invited, "-inf", now - PERIOD)
    transaction.do("PEXPIRE", invited, PERIOD)


def note_accepted(transaction: Transaction, invitation: Invitation) -> None:
    transaction.do("DEL", _unanswered_key(invitation))
    transaction.do("ZREM", _invited_key(invitation.sender), invitation.guest)


def limit_pending(transaction: Transaction, invitation: Invitation, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZLEXCOUNT", _pending_key(invitation.guest), *_from(invitation.sender)), refusal)


def limit_unanswered(transaction: Transaction, invitation: Invitation, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("GET", _unanswered_key(invitation)), refusal)


def limit_invited(transaction: Transaction, sender: str, most: int, now: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZCOUNT", _invited_key(sender), f"({now - PERIOD}", "+inf"), refusal)


def _from(sender: str) -> tuple[str, str]:
    return f"({sender}:", f"({sender}:~"


def _pending_key(guest: str) -> str:
    return players.key(guest, "invitations")


def _unanswered_key(invitation: Invitation) -> str:
    return players.key(invitation.guest, f"unanswered:{invitation.sender}")


def _invited_key(sender: str) -> str:
    return players.key(sender, "invited")
