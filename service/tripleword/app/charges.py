"""What each thing that is stored counts for, against the storage quota."""

from collections import Counter

from tripleword.app.payers import account_of, payer_of_game
from tripleword.app.quotas import check_storage, is_full
from tripleword.app.service import Service
from tripleword.rules.errors import invalid
from tripleword.rules.events import Exchanged, Moved, Passed
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.store.accounts import players, storage
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

MAX_NOTE_BYTES = 50_000  # for one seat in one game
_ALWAYS_ALLOWED = 3
_NOTE_BYTES_ALWAYS_ALLOWED = 4000

# Estimates of what things take in Redis, in bytes. tests/benchmarks/abuse.py measures how near they come.
TYPICAL_GAME = 6500
ENTRY_BYTES = {"tokens": 450, "blocks": 100, "mutes": 100, "follows": 100, "puzzles": 100}
_RATING_STEP = 150
_TOURNAMENT = 5000
_ENTRANT = 400
_PAIRING = 100
_RESULT = 500
_ANNOUNCEMENT = 1000  # or a ruling, which is also kept with its result


def charge_game(
    service: Service, transaction: Transaction, before: Game | None, game: Game, size: int
) -> None:
    """When it is made, and when it ends. A tournament's games were allowed for at its start."""
    if before and game.status is not Status.OVER:
        return
    payer = payer_of_game(service, game)
    if not before and not game.terms.tournament:
        check_storage(service, transaction, payer)
    if before and game.terms.tournament and size > 2 * TYPICAL_GAME:
        size = max(size - _charge_long_notes(service, transaction, game), TYPICAL_GAME)
    storage.charge_item(transaction, payer, size, games.key(game.id, "charge"))
    if game.rated and game.status is Status.OVER:  # rating histories outlast the game
        storage.charge(transaction, payer, _RATING_STEP * len(game.seats))


def _charge_long_notes(service: Service, transaction: Transaction, game: Game) -> int:
    """They stay on their writers' quotas, so that entrants cannot fill the organiser's. Returns the bytes."""
    total = 0
    for index, seat in enumerate(game.seats):
        size = storage.item_size(service.redis, games.key(game.id, f"notes:{index}:charge"))
        if size > _NOTE_BYTES_ALWAYS_ALLOWED:
            storage.charge(transaction, seat.players[0].id, size)
            total += size
    return total


def charge_notes(service: Service, transaction: Transaction, change: Change) -> None:
    """A seat pays for its notes while the game lasts. After that they count in the game's own size."""
    game = change.game
    if game.status is Status.OVER:
        for index, seat in enumerate(game.seats):
            if seat.players:
                storage.refund_item(transaction, _notes_item(game, index))
        return
    for index, added in _note_bytes(change).items():
        seat, item = game.seats[index], _notes_item(game, index)
        size = storage.item_size(service.redis, item) + added
        if size > MAX_NOTE_BYTES:
            raise invalid(f"note: A seat's notes in one game may take {MAX_NOTE_BYTES:,} bytes in all.")
        payer = seat.taken_by or seat.players[0].id
        if size > _NOTE_BYTES_ALWAYS_ALLOWED and not seat.program:  # a hosted bot's have passed `note_fits`
            check_storage(service, transaction, payer)
        storage.charge_item(transaction, payer, size, item)


def note_fits(service: Service, change: Change, index: int, note: str) -> bool:
    """For a hosted bot, which cannot be told that its note is refused, and so moves without it."""
    stored = storage.item_size(service.redis, _notes_item(change.game, index))
    size = stored + _note_bytes(change)[index] + len(note.encode())
    bot = change.game.seats[index].players[0]
    return size <= _NOTE_BYTES_ALWAYS_ALLOWED or (size <= MAX_NOTE_BYTES and not is_full(service, bot.id))


def _note_bytes(change: Change) -> Counter[int]:
    added = Counter[int]()
    for event in change.events:
        if isinstance(event, Moved | Exchanged | Passed) and event.note:
            added[event.seat] += len(event.note.encode())
    return added


def _notes_item(game: Game, index: int) -> str:
    return games.key(game.id, f"notes:{index}:charge")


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
        + len(tournament.description.encode())
        + _ENTRANT * len(progress.entrants)
        + _PAIRING * len(progress.pairings)
        + _RESULT * results
        + _ANNOUNCEMENT * min(tournament.announcements, tournaments.ANNOUNCEMENTS_KEPT + results)
    )
    storage.charge_item(
        transaction, tournament.organiser.id, size, f"{tournaments.topic(tournament.id)}:charge"
    )


def charge_entries(
    service: Service, transaction: Transaction, player_id: str, kind: str, before: int, after: int
) -> None:
    """For a managed player's tokens, blocks, mutes, follows or puzzles. A full account is allowed a few."""
    if account_of(service, player_id) == player_id:  # these have a limit for each player, and so do sign-ups
        return
    if after > max(before, _ALWAYS_ALLOWED):
        check_storage(service, transaction, player_id)
    size = after * ENTRY_BYTES[kind]
    storage.charge_item(transaction, player_id, size, players.key(player_id, f"{kind}:charge"))
