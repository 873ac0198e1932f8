"""Makes puzzles for each word list, a game of self-play at a time, while the workers are otherwise idle.

The whole server has one such task, so it uses one core at most. Only the operator can add a word list.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles, schedule_now
from tripleword.engine.puzzles.finder import MOST_BARREN_GAMES, Finder
from tripleword.engine.puzzles.puzzle import RULES, Kind
from tripleword.rules.clock import DAY
from tripleword.rules.terms import Terms
from tripleword.store import backups, puzzles
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.lexicons.lexicons import LexiconRecord
from tripleword.store.puzzles import RatedPuzzle, Stock
from tripleword.store.worker import dead_letters
from tripleword.tournaments.ratings import Strength

_STOCK_UP = Task("puzzles", QueueName.BULK)
_GAMES_FOR_THE_FIRST = 20  # these take their turn even on a busy server, until a list has one puzzle
_SECONDS_BETWEEN_CHECKS = 0.05


class _WorkerNeeded(Exception):
    pass


def stock_of(service: Service, record: LexiconRecord, guard: Transaction | None = None) -> Stock:
    """A list that is given other words, tiles or another board starts a new stock."""
    terms = Terms(
        id="",
        creator="",
        lexicon=record.name,
        lexicon_digest=record.digest,
        lexicon_known_as=record.known_as,
        tile_set=record.tile_set,
        layout=record.layout,
        options=RULES,
        seed="",
    )
    setting = msgspec.json.encode([record.name, record.digest, record.tile_set.kinds, record.layout.rows])
    stock_id = hashlib.sha256(setting).hexdigest()[:16]
    return puzzles.load_stock(service.redis, stock_id, guard) or Stock(stock_id, terms)


def wanted_kind(service: Service, stock: Stock) -> Kind | None:
    """The scarcest kind that the list can still give. None if the stock is complete."""
    kinds = [kind for kind in Kind if stock.barren.get(kind, 0) < MOST_BARREN_GAMES]
    if stock.size >= service.settings.puzzle_stock:
        return None
    return min(kinds, key=lambda kind: stock.found.get(kind, 0), default=None)


def schedule_if_due(service: Service) -> None:
    redis = service.redis
    if not service.settings.puzzle_stock or dead_letters.unfinished(redis, [_STOCK_UP.name("all")])[0]:
        return
    obsolete, wanting = _survey(service)
    idle = not any(schedule.backlog(redis, queue) for queue in (QueueName.SLOW, QueueName.BULK))
    if (idle and (obsolete or wanting)) or (wanting and _needs_its_first(wanting[0][1])):
        schedule_now(service, _STOCK_UP)


@handles(_STOCK_UP)
def _stock_up(service: Service, subject: str, attempt: int) -> None:
    if backups.is_restoring(service.redis):
        return
    (obsolete, wanting), transaction = _survey(service), service.transaction()
    with suppress(_WorkerNeeded, Conflict):
        if obsolete:
            puzzles.delete_some(service.redis, transaction, obsolete[0], service.now() // DAY)
        elif wanting:
            _search_a_game(service, transaction, stock_of(service, wanting[0][0], guard=transaction))
        else:
            return
        if not schedule.others_need_worker(service.redis):
            transaction.schedule(_STOCK_UP, subject)
        transaction.commit()


def _survey(service: Service) -> tuple[list[str], list[tuple[LexiconRecord, Stock]]]:
    """The stocks of lists that are gone, and the lists that want more puzzles, the neediest first."""
    known = puzzles.stock_ids(service.redis)
    lists = [(record, stock_of(service, record)) for record in service.lexicons.every()]
    wanting = [(record, stock) for record, stock in lists if wanted_kind(service, stock)]
    obsolete = sorted(set(known) - {stock.id for _, stock in lists})
    return obsolete, sorted(wanting, key=lambda each: (not _needs_its_first(each[1]), each[1].games))


def _needs_its_first(stock: Stock) -> bool:
    return not stock.size and stock.games < _GAMES_FOR_THE_FIRST


def _search_a_game(service: Service, transaction: Transaction, stock: Stock) -> None:
    """Its seed is secret, or anybody could make the same puzzles and read their answers."""
    if not (kind := wanted_kind(service, stock)):
        return
    finder = Finder(service.lexicons.of_game(stock.terms), stock.terms)
    check = (lambda: None) if _needs_its_first(stock) else _giving_way(service)
    puzzle = finder.in_game(kind, secrets.token_hex(16), check)
    found, barren = stock.found.get(kind, 0), stock.barren.get(kind, 0) + 1
    if puzzle and not puzzles.load(service.redis, puzzle.id, guard=transaction):
        puzzles.add(transaction, RatedPuzzle(puzzle, stock.id, Strength(puzzle.difficulty)))
        found, barren = found + 1, 0
    progress = replace(
        stock, games=stock.games + 1, found=stock.found | {kind: found}, barren=stock.barren | {kind: barren}
    )
    puzzles.write_stock(transaction, progress)


def _giving_way(service: Service) -> Callable[[], None]:
    """A check that abandons the game as soon as there is any other slow or bulk task."""
    due = 0.0

    def check() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_CHECKS
            if schedule.others_need_worker(service.redis):
                raise _WorkerNeeded

    return check
