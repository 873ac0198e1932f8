"""The log of what moderators and the operator have done. An entry also holds what it takes to undo it.

moderation:act:{ID}                  an entry
moderation:log                       all of them, by time
player:{ID}:moderation:about, :by    those about one player, and those of one moderator
"""

from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings
from tripleword.store.moderation.sanctions import Sanction

EVERYTHING = "moderation:log"


class Type(StrEnum):
    SUSPEND = "suspend"
    LIFT_SUSPENSION = "lift_suspension"
    MUTE = "mute"
    LIFT_MUTE = "lift_mute"
    REPLACE_NAME = "replace_name"
    REPLACE_TITLE = "replace_title"
    VOID_GAMES = "void_games"
    REMOVE_MESSAGE = "remove_message"
    REMOVE_GAME = "remove_game"
    REMOVE_TOURNAMENT = "remove_tournament"
    REMOVE_PLAYER = "remove_player"
    READ_CHAT = "read_chat"
    CLOSE_REPORT = "close_report"
    ADD_MODERATOR = "add_moderator"
    REMOVE_MODERATOR = "remove_moderator"
    UNDO = "undo"


class Voiding(Struct, frozen=True):
    """A task works through the player's rating history, from the latest game back.

    A deleted player has no history, so it then works through their games, and `left` is 1 until the last.
    """

    since: int
    length: int  # of the history when the games were voided
    left: int  # the entries that the task has yet to look at
    games: int = 0  # those that are void by this act now
    cursor: str | None = None  # in a deleted player's games


class Act(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    type: Type
    at: int
    moderator: str | None  # None for the operator
    reason: str | None = None
    player: str | None = None  # whom it is against, or who wrote the text or made the thing
    parties: tuple[str, ...] = ()  # others with a stake in it, who therefore may not undo it
    game: str | None = None
    tournament: str | None = None
    report: str | None = None
    old_text: str | None = None
    new_text: str | None = None
    old_sanction: Sanction | None = None
    new_sanction: Sanction | None = None
    voiding: Voiding | None = None
    undoes: str | None = None
    undone_by: str | None = None


_act = Codec[Act](Act)


def _key(act_id: str) -> str:
    return f"moderation:act:{{{act_id}}}"


def about(player_id: str) -> str:
    return players.key(player_id, "moderation:about")


def made_by(moderator_id: str) -> str:
    return players.key(moderator_id, "moderation:by")


def load(redis: Redis, act_id: str) -> Act | None:
    return _act.unpack_optional(redis.get(_key(act_id)))


def load_to_change(transaction: Transaction, act_id: str) -> Act | None:
    return _act.unpack_optional(transaction.read(_key(act_id)))


def expect_unchanged(transaction: Transaction, act: Act) -> None:
    transaction.expect_value(_key(act.id), _act, act)


def page(redis: Redis, listing: str, cursor: str | None, limit: int) -> Page[Act]:
    """Newest first."""
    ids = listings.page(redis, listing, cursor, limit)
    found = redis.mget(list(map(_key, ids.items))) if ids.items else []
    return Page([_act.unpack(data) for data in found if data], ids.next)


def add(transaction: Transaction, act: Act) -> None:
    write(transaction, act)
    for listing in (EVERYTHING, act.player and about(act.player), act.moderator and made_by(act.moderator)):
        if listing:
            transaction.do("ZADD", listing, 0, listings.time_prefix(act.at) + act.id)


def write(transaction: Transaction, act: Act) -> None:
    transaction.do("SET", _key(act.id), _act.pack(act))


def limit(
    redis: Redis, transaction: Transaction, moderator_id: str, since: int, most: int, refusal: Exception
) -> None:
    """Refuses now as well as at the commit, because an act may write to the archive in between."""
    span = (made_by(moderator_id), f"[{listings.time_prefix(since)}", "+")
    if redis.zlexcount(*span) >= most:
        raise refusal
    transaction.limit(most, ("ZLEXCOUNT", *span), refusal)
