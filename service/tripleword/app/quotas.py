"""What one account may make the service queue and keep.

Each limit is a guard of the transaction that would pass it, so it holds however many requests race.
"""

from functools import lru_cache

from redis import Redis

from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.events import Exchanged, Moved, Passed
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.store.accounts import managed, players, quotas, storage
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games, listings
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

MAX_JOBS_PER_PLAYER = 3
MAX_GAMES_IN_PROGRESS = 200
MAX_DEMANDING_GAMES = 8  # those with a slow level, or with no player to wait for
MAX_NOTE_BYTES = 50_000  # for one seat in one game
MEGABYTE = 1_000_000
_ALWAYS_ALLOWED = 3
_NOTE_BYTES_ALWAYS_ALLOWED = 4000

# Estimates of what things take in Redis, in bytes. tests/benchmarks/abuse.py measures how near they come.
TYPICAL_GAME = 6500
ENTRY_BYTES = {"tokens": 450, "blocks": 100, "mutes": 100}
_RATING_STEP = 150
_TOURNAMENT = 5000
_ENTRANT = 400
_PAIRING = 100
_RESULT = 500
_ANNOUNCEMENT = 1000  # or a ruling, which is also kept with its result


def account_of(service: Service, player_id: str) -> str:
    """The account that pays for what a player does. Shares of the workers and of storage go by this."""
    return _manager(service.redis, player_id) or player_id


_manager = lru_cache(maxsize=2**16)(managed.manager_of)


def owns_metadata(service: Service, player_id: str, game: Game) -> bool:
    """Whether a game's metadata was set by this player, or by one that it manages."""
    owner = game.terms.metadata_owner
    return owner is not None and player_id in (owner, account_of(service, owner))


def allowance(service: Service, account: str, usual: int) -> int:
    """A limit on a count, which grows in proportion when the operator raises the account's storage quota."""
    quota, default = storage_quota(service, account), default_storage(service)
    return max(usual, usual * quota // default) if quota and default else usual


def account_of_game(service: Service, game: Game) -> str:
    """That of its creator, or of its tournament's organiser."""
    terms = game.terms
    return account_of(
        service, _organiser(service.redis, terms.tournament) if terms.tournament else terms.creator
    )


@lru_cache(maxsize=1024)
def _organiser(redis: Redis, tournament_id: str) -> str:
    tournament = tournaments.load(redis, tournament_id)
    assert tournament is not None
    return tournament.organiser.id


def flow_of_game(service: Service, game: Game) -> Flow:
    """A game's tasks are urgent, and on a person's own account, for as long as that person is in the game.

    A team's are on the account of whoever took its seat, as the other members have not been asked.
    """
    for seat in (game.seats[index] for index in game.active):
        if person := next((player for player in seat.players if not player.bot), None):
            return Flow(account_of(service, seat.taken_by or person.id), urgent=True)
    return Flow(account_of_game(service, game))


def flow_of_tournament(service: Service, tournament: Tournament) -> Flow:
    return Flow(account_of(service, tournament.organiser.id))


def over_quota(detail: str) -> Refusal:
    return Refusal(ApiCode.RATE_LIMITED, detail)


def charge_game(
    service: Service, transaction: Transaction, before: Game | None, game: Game, size: int
) -> None:
    """Counts a new or changed game against the quotas. A tournament's games were allowed for at its start."""
    now, earlier = listings.volunteers(game), listings.volunteers(before) if before else set()
    for player_id in now - earlier:
        _admit(service, transaction, player_id)
    if now != earlier and _is_demanding(game):
        _count_demanding(service, transaction, game, earlier, now)
    if before and game.status is not Status.OVER:
        return
    account = account_of_game(service, game)
    if not before and not game.terms.tournament:
        check_storage(service, transaction, account)
    storage.charge_item(transaction, account, size, games.key(game.id, "charge"))
    if game.rated and game.status is Status.OVER:  # rating histories outlast the game
        storage.charge(transaction, account, _RATING_STEP * len(game.seats))


def charge_notes(service: Service, transaction: Transaction, change: Change) -> None:
    """A seat pays for its notes while the game lasts. After that they count in the game's own size."""
    game = change.game
    if game.status is Status.OVER:
        for index, seat in enumerate(game.seats):
            if seat.players:
                storage.refund_item(transaction, games.key(game.id, f"notes:{index}:charge"))
        return
    for event in change.events:
        if isinstance(event, Moved | Exchanged | Passed) and event.note:
            seat, item = game.seats[event.seat], games.key(game.id, f"notes:{event.seat}:charge")
            account = account_of(service, seat.taken_by or seat.players[0].id)
            size = storage.item_size(service.redis, item) + len(event.note.encode())
            if size > MAX_NOTE_BYTES:
                raise invalid(f"note: A seat's notes in one game may take {MAX_NOTE_BYTES:,} bytes in all.")
            if size > _NOTE_BYTES_ALWAYS_ALLOWED:
                check_storage(service, transaction, account)
            storage.charge_item(transaction, account, size, item)


def _admit(service: Service, transaction: Transaction, player_id: str) -> None:
    if not service.settings.limited:
        return
    most = allowance(service, player_id, MAX_GAMES_IN_PROGRESS)
    refusal = over_quota(f"You have {most} unfinished games, which is the most allowed.")
    transaction.limit(most, ("ZCARD", listings.in_progress(player_id)), refusal)


def _is_demanding(game: Game) -> bool:
    levels = [seat.computer for seat in game.seats if seat.computer]
    return len(levels) == len(game.seats) or any(LEVELS[level].slow for level in levels)


def _count_demanding(
    service: Service, transaction: Transaction, game: Game, earlier: set[str], now: set[str]
) -> None:
    """Against the accounts of those players, so that an app gets no more by making more of them."""
    before, after = ({account_of(service, each) for each in ids} for ids in (earlier, now))
    for account in before - after:
        transaction.do("ZREM", listings.demanding(account), game.id)
    for account in after - before if service.settings.limited else ():
        most = allowance(service, account, MAX_DEMANDING_GAMES)
        refusal = over_quota(
            f"Your account has {most} unfinished games with an expert or with computers alone, "
            "which is the most allowed."
        )
        transaction.limit(most, ("ZCARD", listings.demanding(account)), refusal)
        transaction.do("ZADD", listings.demanding(account), 0, game.id)


def charge_tournament(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress
) -> None:
    """For its own records. Its games are charged one by one."""
    results = progress.games_played
    if tournament.plan.is_ladder:
        kept = tournament_games.LADDER_KEEPS + tournament_games.LADDER_KEEPS_EACH * len(progress.entrants)
        results = min(results, kept // 3)  # a result is in three lists
    size = (
        _TOURNAMENT
        + _ENTRANT * len(progress.entrants)
        + _PAIRING * len(progress.pairings)
        + _RESULT * results
        + _ANNOUNCEMENT * min(tournament.announcements, tournaments.ANNOUNCEMENTS_KEPT + results)
    )
    account = account_of(service, tournament.organiser.id)
    storage.charge_item(transaction, account, size, f"{tournaments.topic(tournament.id)}:charge")


def charge_entries(
    service: Service, transaction: Transaction, player_id: str, kind: str, before: int, after: int
) -> None:
    """For a managed player's tokens, blocks or mutes. A few are allowed even if the account is full."""
    account = account_of(service, player_id)
    if account == player_id:  # these have a limit for each player, and so do sign-ups
        return
    if after > max(before, _ALWAYS_ALLOWED):
        check_storage(service, transaction, account)
    size = after * ENTRY_BYTES[kind]
    storage.charge_item(transaction, account, size, players.key(player_id, f"{kind}:charge"))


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
