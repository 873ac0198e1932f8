"""Replacing a player's name everywhere, for a moderator or because the player has been deleted.

Games, messages and tournaments each hold a copy of the name. A task rewrites those, a page at a time.
"""

from collections.abc import Callable

from msgspec.structs import replace

from tripleword.app import accounts, personal_data
from tripleword.app.names import in_games, in_tournaments
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles, waiting_for_archive
from tripleword.rules.clock import MINUTE
from tripleword.store.accounts import presence, renamings
from tripleword.store.accounts.renamings import RENAME, Renaming
from tripleword.store.core.schedule import SERVICE_FLOW, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import listings
from tripleword.store.games.filters import GameFilter
from tripleword.store.tournaments import tournaments

_GAMES_A_STEP = 50
_HOUR = 60 * MINUTE
_COMPACT = Task("compact", QueueName.BULK)

# Gives the cursor of its next step, or None once it is done.
Stage = Callable[[Service, str, Renaming], str | None]

personal_data.declare(
    "replaced_names",
    keys=["replaced-names"],
    export=lambda service, player: renamings.replaced_names(service.redis, player.id),
)


def stage_name(
    service: Service, transaction: Transaction, player_id: str, name: str | None, undoing: bool = False
) -> str:
    """Returns the old name, which the player cannot take again unless this is undone."""
    player, name = accounts.find(service, player_id), name or f"player {player_id[:4]}"
    accounts.stage_renaming(service, transaction, player, name)
    presence.rename(service.redis, transaction, player_id, name, service.now())
    if not undoing:
        renamings.note_replaced(transaction, player_id, player.name)
    renamings.note_restored(transaction, player_id, name)
    renamings.write(transaction, player_id, Renaming(name, SERVICE_FLOW))
    return player.name


def _tournaments(service: Service, player_id: str, renaming: Renaming) -> str | None:
    page = tournaments.page_of_player(service.redis, player_id, renaming.place.cursor, 1)
    for tournament in page.items:
        in_tournaments.rename(service, tournament.id, player_id, renaming)
    return page.next


def _games(service: Service, player_id: str, renaming: Renaming) -> str | None:
    wanted, cursor = GameFilter(contestant=player_id), renaming.place.cursor
    page = service.games.search(wanted, listings.ALL, player_id, cursor, _GAMES_A_STEP)
    in_games.rename(service, list(map(listings.game_id, page.items)), player_id, renaming)
    return page.next


def _games_left(service: Service, player_id: str, renaming: Renaming) -> str | None:
    page = listings.page(service.redis, listings.left_by(player_id), renaming.place.cursor, _GAMES_A_STEP)
    in_games.rename(service, page.items, player_id, renaming)
    return page.next


# Tournaments are first, as they go on making games with the names that they have.
_STAGES: list[Stage] = [_tournaments, _games, _games_left]


@handles(RENAME)
def _rename(service: Service, player_id: str, attempt: int) -> None:
    with waiting_for_archive(service, RENAME, player_id):
        _step(service, player_id)


@retried
def _step(service: Service, player_id: str) -> None:
    transaction = service.transaction()
    renaming = renamings.load_to_change(transaction, player_id)
    if not renaming or renamings.survey_place(transaction):  # which starts this again as it ends
        return
    place = renaming.place.then(_STAGES[renaming.place.stage](service, player_id, renaming))
    if place.stage < len(_STAGES):
        renamings.write(transaction, player_id, replace(renaming, place=place))
    else:
        renamings.finish(transaction, player_id)
        if renaming.erases:
            _finish_erasing(service, transaction, player_id)
    transaction.commit()


def _finish_erasing(service: Service, transaction: Transaction, player_id: str) -> None:
    transaction.do("UNLINK", tournaments.of_player(player_id), listings.left_by(player_id))
    if service.settings.private_redis:  # all the deletions of an hour share one
        transaction.schedule(_COMPACT, "all", (service.now() // _HOUR + 1) * _HOUR)


@handles(_COMPACT)
def _compact(service: Service, subject: str, attempt: int) -> None:
    """Redis's log on disk holds every value that was ever written, until it is rewritten."""
    service.redis.bgrewriteaof()
