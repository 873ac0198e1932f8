"""What one player or account may make the service queue and keep.

Each limit is a guard of the transaction that would pass it, so it holds however many requests race.
"""

from tripleword.app.errors import ApiCode
from tripleword.app.payers import account_of
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game
from tripleword.store.accounts import managed, quotas, storage
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings

MAX_JOBS_PER_PLAYER = 3
MAX_GAMES_IN_PROGRESS = 200
MAX_COSTLY_GAMES = 8  # those with a slow level, or with no player to wait for
MEGABYTE = 1_000_000

_COSTLY = "unfinished games with an expert, a hosted bot or computers alone"


def allowance(service: Service, player_id: str, usual: int) -> int:
    """A limit on a count, which grows in proportion when the operator raises the account's storage quota."""
    quota, default = storage_quota(service, account_of(service, player_id)), default_storage(service)
    return max(usual, usual * quota // default) if quota and default else usual


def over_quota(detail: str) -> Refusal:
    return Refusal(ApiCode.RATE_LIMITED, detail)


def count_game(service: Service, transaction: Transaction, before: Game | None, game: Game) -> None:
    """Counts a new or changed game against the limits on unfinished games."""
    now, earlier = listings.counted_against(game), listings.counted_against(before) if before else set()
    if now == earlier:
        return
    for player_id in now - earlier:
        listing = listings.in_progress(player_id)
        _limit_games(service, transaction, player_id, listing, MAX_GAMES_IN_PROGRESS, "unfinished games")
    if _is_costly(game):
        now, earlier = (ids | {account_of(service, each) for each in ids} for ids in (now, earlier))
        for player_id in earlier - now:
            transaction.do("ZREM", listings.costly(player_id), game.id)
        for player_id in now - earlier:
            listing = listings.costly(player_id)
            _limit_games(service, transaction, player_id, listing, MAX_COSTLY_GAMES, _COSTLY)
            transaction.do("ZADD", listing, 0, game.id)


def _limit_games(
    service: Service, transaction: Transaction, player_id: str, listing: str, usual: int, kind: str
) -> None:
    """An app may create its players' games, so it has a player's allowance again for each of them."""
    if service.settings.limited:
        most = allowance(service, player_id, usual) * (1 + managed.count(service.redis, player_id))
        refusal = over_quota(f"One player may have {most} {kind}, and this would be one more.")
        transaction.limit(most, ("ZCARD", listing), refusal)


def _is_costly(game: Game) -> bool:
    levels = [seat.computer for seat in game.seats if seat.computer]
    if any(seat.program and not seat.taken_by for seat in game.seats):  # a hosted bot that was invited
        return True
    return len(levels) == len(game.seats) or any(LEVELS[level].slow for level in levels)


def hold_job(service: Service, transaction: Transaction, player_id: str, job_id: str) -> None:
    """Counts a job against a player until `release_job`."""
    if service.settings.limited:
        most = allowance(service, player_id, MAX_JOBS_PER_PLAYER)
        refusal = over_quota(f"You have {most} jobs under way. Wait for one.")
        quotas.limit(transaction, player_id, most, service.now(), refusal)
    quotas.hold(transaction, player_id, job_id, service.now())


release_job = quotas.release


def default_storage(service: Service) -> int | None:
    """In bytes. None if there are no quotas."""
    return service.settings.storage_quota * MEGABYTE if service.settings.limited else None


def storage_quota(service: Service, account: str) -> int | None:
    if (default := default_storage(service)) is None:
        return None
    own = storage.own_quota(service.redis, account)
    return default if own is None else own


def is_full(service: Service, player_id: str, share: float = 1.0) -> bool:
    """Whether `check_storage` would refuse, if the quota were only that share of what it is."""
    account = account_of(service, player_id)
    if (quota := storage_quota(service, account)) is None:
        return False
    own = 0 if account == player_id else storage.stored_by_managed(service.redis, player_id)
    return own >= share * quota - storage.stored(service.redis, account)


def check_storage(service: Service, transaction: Transaction, player_id: str, needed: int = 0) -> None:
    """Call this wherever a request makes something new. What is under way may always finish.

    A managed player may add more while it uses less than its app has left, so it cannot take the rest's room.
    """
    account = account_of(service, player_id)
    if (quota := storage_quota(service, account)) is None:
        return
    megabytes = max(needed / MEGABYTE, 0.1)
    need = f"This needs about {megabytes:,.1f} MB, which would pass" if needed else "You have used"
    if account == player_id:
        limit = f"your storage quota of {quota / MEGABYTE:,g} MB. The server's operator can raise it"
    else:
        limit = "your share of your app's storage"
    refusal = over_quota(f"{need} {limit}.")
    storage.limit(transaction, account, quota - needed, refusal)
    if account != player_id:
        left = quota - storage.stored(service.redis, account)
        storage.limit_managed(transaction, player_id, left - needed, refusal)
