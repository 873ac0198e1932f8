"""Rating a game once it has ended, and reading ratings."""

from functools import partial
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import accounts, names
from tripleword.app.service import Service
from tripleword.app.worker.tasks import RATE_GAME, handles
from tripleword.engine.levels import LEVELS
from tripleword.rules.clock import DAY
from tripleword.store.accounts import players, ratings
from tripleword.store.core.paging import Page, paginate_from
from tripleword.store.core.transaction import retried
from tripleword.store.games import games
from tripleword.tournaments.ratings import COMPUTER_PREFIX, Kind, Opponent, Rating, RatingChange, rate


class Ranked(Struct, frozen=True):
    rank: int | None
    rating: Rating


@handles(RATE_GAME)
@retried
def rate_game(service: Service, game_id: str, attempt: int) -> None:
    game = games.load(service.redis, game_id)
    if not game or ratings.is_counted(service.redis, game_id):
        return
    if game.assistance and game.has_person:  # an earlier release started such games as rated
        return
    transaction = service.transaction()
    games.expect_unchanged(transaction, game)  # the mark leaves Redis with the game
    ratings.count_once(transaction, game_id)
    before = [
        ratings.load_to_change(transaction, newcomer.id) or newcomer
        for newcomer in map(Rating.of_seat, game.seats)
    ]
    for one, other in combinations(before, 2):
        ratings.count_meeting(transaction, one.id, other.id)
    after = rate(game, before, partial(ratings.meetings, service.redis))
    for seat, (rating, change) in zip(game.seats, after, strict=True):
        if seat.computer:
            ratings.write(transaction, rating, change)
        elif player := players.load(service.redis, rating.id):  # one who was removed stays forgotten
            players.expect_present(transaction, player)
            ratings.write(transaction, replace(rating, name=player.name), change)
    transaction.commit()


def rating_of(service: Service, contestant_id: str) -> Ranked:
    if rating := ratings.load(service.redis, contestant_id):
        return Ranked(ratings.rank(service.redis, contestant_id), rating)
    level = contestant_id.removeprefix(COMPUTER_PREFIX)
    if level != contestant_id and level in LEVELS:
        return Ranked(None, Rating.of_computer(level))
    return Ranked(None, Rating.of_player(accounts.find(service, contestant_id)))


def leaderboard(service: Service, kind: Kind | None, start: int, limit: int) -> Page[Ranked]:
    found = ratings.leaders(service.redis, kind, start, limit + 1)
    return paginate_from(start, [Ranked(*each) for each in enumerate(found, start + 1)], limit)


def history(service: Service, contestant_id: str, before: int | None, limit: int) -> Page[RatingChange]:
    """The latest of the first `before` entries, newest first."""
    length = ratings.history_length(service.redis, rating_of(service, contestant_id).rating.id)
    stop = length if before is None else min(before, length)
    start = max(stop - limit, 0)
    found = ratings.history(service.redis, service.archive, contestant_id, start, stop)[::-1]
    # The exact time of a private game would match it with the entry in the opponent's history.
    found = [each if each.game else replace(each, at=each.at - each.at % DAY) for each in found]
    return Page(_with_names(service, found), str(start) if start else None)


def _with_names(service: Service, changes: list[RatingChange]) -> list[RatingChange]:
    known = names.shown(service, (each.id for change in changes for each in change.opponents))

    def named(opponent: Opponent) -> Opponent:
        level = opponent.id.removeprefix(COMPUTER_PREFIX)
        return Opponent(opponent.id, known[opponent.id] if level == opponent.id else level)

    return [replace(change, opponents=tuple(map(named, change.opponents))) for change in changes]
