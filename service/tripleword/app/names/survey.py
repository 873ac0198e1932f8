"""One pass over all that is stored, after an upgrade from release 0.2 or the adoption of an older archive.

That release kept the names of deleted players, and no list of the games or ladders that a player had left.
Names are not replaced until this has made those lists.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tripleword.app import accounts
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles, waiting_for_archive
from tripleword.rules.events import Event
from tripleword.rules.game import Game
from tripleword.rules.renaming import people_named
from tripleword.store.accounts import players, ratings, renamings
from tripleword.store.accounts.renamings import SURVEY
from tripleword.store.archive import games as archived
from tripleword.store.core.ids import id_in
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, listings
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.store.tournaments.tournament_games import LADDER_KEEPS
from tripleword.tournaments.ratings import COMPUTER_PREFIX

_A_STEP = 500  # keys, or games in the archive
_ANY_WRITE = 2**62

# Gives the cursor of its next step, or None once it is done.
Stage = Callable[[Service, Transaction, str | None], str | None]
Visit = Callable[[Service, Transaction, str], None]


def _each_key(
    pattern: str, visit: Visit, service: Service, transaction: Transaction, cursor: str | None
) -> str | None:
    following, keys = service.redis.scan(int(cursor or 0), pattern, _A_STEP)
    for key in keys:
        visit(service, transaction, id_in(key))
    return str(following) if following else None


def _game_in_redis(service: Service, transaction: Transaction, game_id: str) -> None:
    if (game := games.load(service.redis, game_id)) and (events := games.events(service.redis, game_id)):
        _erase_deleted(service, transaction, _note_leavers(transaction, game, events))


def _archived_games(service: Service, transaction: Transaction, cursor: str | None) -> str | None:
    read = partial(archived.following, after=cursor or "", write=_ANY_WRITE, limit=_A_STEP)
    found, named = service.archive.read(read) or [], set[str]()
    for each in found:
        named |= _note_leavers(transaction, each.game(), games.unpack_events(each.events))
    _erase_deleted(service, transaction, named)
    return found[-1].id if found else None


def _note_leavers(transaction: Transaction, game: Game, events: Sequence[Event]) -> set[str]:
    """Returns everybody whose name the game may hold."""
    named = people_named(events)
    for player_id in named - game.player_ids:
        transaction.do("ZADD", listings.left_by(player_id), 0, listings.entry(game))
    return {game.terms.creator} if game.terms.imported else named


def _tournament(service: Service, transaction: Transaction, tournament_id: str) -> None:
    if not (found := tournaments.with_table(service.redis, tournament_id)):
        return
    tournament, table = found
    named = {tournament.organiser.id, *(each.id for each in table)}
    for entrant in (None, *table) if tournament.plan.is_ladder else ():
        lines = tournament_games.page(
            service.redis,
            service.archive,
            tournament_id,
            entrant.id if entrant else None,
            None,
            LADDER_KEEPS,
            False,
        )
        named |= {each for line in lines.items for each in line.entrants}
    people = [each for each in named if not each.startswith(COMPUTER_PREFIX)]
    for player_id in people:
        tournaments.list_for(transaction, player_id, tournament)
    _erase_deleted(service, transaction, people)


def _rating_history(service: Service, transaction: Transaction, contestant_id: str) -> None:
    ratings.drop_names(service.redis, service.archive, contestant_id)


def _erase_deleted(service: Service, transaction: Transaction, player_ids: Iterable[str]) -> None:
    ids = list(player_ids)
    for player_id, player in zip(ids, players.load_many(service.redis, ids), strict=True):
        if not player:
            accounts.stage_erasing(service, transaction, player_id)


# Games only ever move from Redis to the archive, so in this order none is missed.
_STAGES: list[Stage] = [
    partial(_each_key, games.key("*", "head"), _game_in_redis),
    _archived_games,
    partial(_each_key, tournaments.key("*", "state"), _tournament),
    partial(_each_key, ratings.current_key("*"), _rating_history),
]


@handles(SURVEY)
def _survey(service: Service, subject: str, attempt: int) -> None:
    with waiting_for_archive(service, SURVEY, subject):
        _step(service)


@retried
def _step(service: Service) -> None:
    transaction = service.transaction()
    if place := renamings.survey_place(transaction):
        place = place.then(_STAGES[place.stage](service, transaction, place.cursor))
        renamings.write_survey(transaction, place if place.stage < len(_STAGES) else None)
        transaction.commit()
    else:
        for player_id in renamings.waiting(service.redis):
            _resume(service, player_id)


@retried
def _resume(service: Service, player_id: str) -> None:
    transaction = service.transaction()
    if renaming := renamings.load_to_change(transaction, player_id):
        renamings.write(transaction, player_id, renaming)
        transaction.commit()
