"""How many bytes of the store each account uses, and may use.

A payer is a player. What a managed player pays for is also added to the account of its app.
"""

from typing import cast

from redis import Redis

from tripleword.store.accounts import receipts
from tripleword.store.core.paging import Page, paginate_from
from tripleword.store.core.transaction import Transaction

_TOTALS = "storage"  # bytes, by account
_MANAGED_TOTALS = "storage:managed"  # by managed player
_REFUND_TIMES = "storage:refunds"  # the keys that hold each hour's refunds by payer, by when they are due
_HOUR = 60 * 60 * 1000
_KEY_OVERHEAD = 100


def size_of(*values: bytes | str) -> int:
    """About what string keys with these values take, as Redis's allocator rounds sizes up."""
    return sum(len(value) * 9 // 8 + _KEY_OVERHEAD for value in values)


def charge(transaction: Transaction, payer: str, size: int) -> None:
    """For something that is kept for good."""
    transaction.do("ADD_BYTES", payer, size)


def charge_item(transaction: Transaction, payer: str, size: int, item: str) -> None:
    """For something that changes or is deleted. The key `item` holds its latest charge."""
    transaction.do("CHARGE", item, payer, size)


def adjust_item(transaction: Transaction, payer: str, change: int, item: str) -> None:
    transaction.do("CHARGE", item, payer, f"{change:+}")


def refund_item(transaction: Transaction, item: str) -> None:
    charge_item(transaction, "", 0, item)


def unpack_item(value: bytes | None) -> tuple[str, int]:
    """The payer and the bytes that an item's key holds. Nobody pays for what release 0.1 stored."""
    payer, _, size = (value or b"").decode().partition(" ")
    return payer, int(size or 0)


def item_size(redis: Redis, item: str) -> int:
    value = redis.get(item)
    return unpack_item(value)[1] if isinstance(value, bytes) else 0


def charge_until(transaction: Transaction, payer: str, size: int, expires_at: int) -> None:
    """For something that expires. It is refunded within the hour after."""
    due = (expires_at // _HOUR + 1) * _HOUR
    charge(transaction, payer, size)
    transaction.do("ZINCRBY", f"{_REFUND_TIMES}:{due}", size, payer)
    transaction.do("ZADD", _REFUND_TIMES, due, f"{_REFUND_TIMES}:{due}")


def refund_expired(redis: Redis, now: int) -> None:
    while due := redis.zrangebyscore(_REFUND_TIMES, "-inf", now, 0, 1):
        transaction = Transaction(redis)
        transaction.do("REFUND", cast(bytes, due[0]), _REFUND_TIMES)
        transaction.commit()


def limit(transaction: Transaction, account: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZSCORE", _TOTALS, account), refusal)


def limit_managed(transaction: Transaction, player_id: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZSCORE", _MANAGED_TOTALS, player_id), refusal)


def stored_by_managed(redis: Redis, player_id: str) -> int:
    return max(int(redis.zscore(_MANAGED_TOTALS, player_id) or 0), 0)


def stored(redis: Redis, account: str) -> int:
    return int(redis.zscore(_TOTALS, account) or 0)


def own_quota(redis: Redis, account: str) -> int | None:
    found = redis.get(receipts.quota_key(account))
    return None if found is None else int(found)


def set_quota(transaction: Transaction, account: str, size: int | None) -> None:
    key = receipts.quota_key(account)
    transaction.do(*(("DEL", key) if size is None else ("SET", key, size)))


def heaviest(redis: Redis, start: int, limit: int) -> Page[str]:
    found = redis.zrevrangebyscore(_TOTALS, "+inf", 1, start, limit + 1)
    return paginate_from(start, [each.decode() for each in found if isinstance(each, bytes)], limit)
