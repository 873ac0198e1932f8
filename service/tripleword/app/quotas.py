"""What one account may make the service queue and keep.

Each limit is a guard of the transaction that would pass it, so it holds however many requests race.
"""

from tripleword.app.errors import ApiCode
from tripleword.app.payers import account_of
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game
from tripleword.store.accounts import quotas, storage
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings

MAX_JOBS_PER_PLAYER = 3
MAX_GAMES_IN_PROGRESS = 200
MAX_COSTLY_GAMES = 8  # those with a slow level, or with no player to wait for
MEGABYTE = 1_000_000


def allowance(service: Service, account: str, usual: int) -> int:
    """A limit on a count, which grows in proportion when the operator raises the account's storage quota."""
    quota, default = storage_quota(service, account), default_storage(service)
    return max(usual, usual * quota // default) if quota and default else usual


def over_quota(detail: str) -> Refusal:
    return Refusal(ApiCode.RATE_LIMITED, detail)


def count_game(service: Service, transaction: Transaction, before: Game | None, game: Game) -> None:
    """Counts a new or changed game against the limits on unfinished games."""
    now, earlier = listings.counted_against(game), listings.counted_against(before) if before else set()
    for player_id in now - earlier:
        _admit(service, transaction, player_id)
    if now != earlier and _is_costly(game):
        _count_costly(service, transaction, game, earlier, now)


def _admit(service: Service, transaction: Transaction, player_id: str) -> None:
    if not service.settings.limited:
        return
    most = allowance(service, player_id, MAX_GAMES_IN_PROGRESS)
    refusal = over_quota(f"You have {most} unfinished games, which is the most allowed.")
    transaction.limit(most, ("ZCARD", listings.in_progress(player_id)), refusal)


def _is_costly(game: Game) -> bool:
    levels = [seat.computer for seat in game.seats if seat.computer]
    return len(levels) == len(game.seats) or any(LEVELS[level].slow for level in levels)


def _count_costly(
    service: Service, transaction: Transaction, game: Game, earlier: set[str], now: set[str]
) -> None:
    """Against the accounts of those players, so that an app gets no more by making more of them."""
    before, after = ({account_of(service, each) for each in ids} for ids in (earlier, now))
    for account in before - after:
        transaction.do("ZREM", listings.costly(account), game.id)
    for account in after - before if service.settings.limited else ():
        most = allowance(service, account, MAX_COSTLY_GAMES)
        refusal = over_quota(
            f"Your account has {most} unfinished games with an expert or with computers alone, "
            "which is the most allowed."
        )
        transaction.limit(most, ("ZCARD", listings.costly(account)), refusal)
        transaction.do("ZADD", listings.costly(account), 0, game.id)


def hold_job(service: Service, transaction: Transaction, account: str, job_id: str) -> None:
    """Counts a job against an account until `release_job`."""
    if service.settings.limited:
        most = allowance(service, account, MAX_JOBS_PER_PLAYER)
        refusal = over_quota(f"You have {most} jobs under way. Wait for one.")
        quotas.limit(transaction, account, most, service.now(), refusal)
    quotas.hold(transaction, account, job_id, service.now())


release_job = quotas.release


def default_storage(service: Service) -> int | None:
    """In bytes. None if there are no quotas."""
    return service.settings.storage_quota * MEGABYTE if service.settings.limited else None


def storage_quota(service: Service, account: str) -> int | None:
    if (default := default_storage(service)) is None:
        return None
    own = storage.own_quota(service.redis, account)
    return default if own is None else own


def is_full(service: Service, account: str) -> bool:
    quota = storage_quota(service, account)
    return quota is not None and storage.stored(service.redis, account) >= quota


def check_storage(service: Service, transaction: Transaction, account: str, needed: int = 0) -> None:
    """Call this wherever a request makes something new. What is under way may always finish."""
    if (quota := storage_quota(service, account)) is not None:
        megabytes = max(needed / MEGABYTE, 0.1)
        need = f"This needs about {megabytes:,.1f} MB, which would pass" if needed else "You have used"
        detail = f"{need} your storage quota of {quota / MEGABYTE:,g} MB. The server's operator can raise it."
        storage.limit(transaction, account, quota - needed, over_quota(detail))
