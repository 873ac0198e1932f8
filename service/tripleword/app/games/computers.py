"""What the service does in a game by itself: the computer's turns, and calling time."""

import secrets
import time
from operator import attrgetter

import structlog

from tripleword.app import payers
from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.app.worker.tasks import ADVANCE_GAME, PLAY_OUT, THINK, handles
from tripleword.engine.computers import challengers, computer_turn, level_on_turn
from tripleword.engine.levels import LEVELS
from tripleword.rules import challenges, timekeeping, turns
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.moves import Move, Pass
from tripleword.rules.view import seat_view
from tripleword.store.core.transaction import retried
from tripleword.store.games import games

THINKING_SECONDS = 3.0
_TILES_A_TURN = 4.5
_LAST_TURNS = 2  # of each seat, once the bag is empty
_FALLBACK_LEVEL = "greedy"
# A search that takes its worker down with it raises nothing, and shows only as one more attempt.
_ATTEMPTS_PER_LEVEL = 3

log = structlog.get_logger()


@handles(ADVANCE_GAME)
@retried
def advance(service: Service, game_id: str, attempt: int, to_the_end: bool = False) -> None:
    """Applies timeouts, and then a computer's challenge or a quick level's turn."""
    if not (game := games.load(service.redis, game_id)) or game.status is Status.OVER:
        return
    change = take_turn(service, saving.catch_up(service, game), attempt)
    if to_the_end:
        change = play_out(service, change)
    if change.events:
        saving.save(service, game, change)
    else:  # the timer may have fired early by this host's clock
        transaction = service.transaction()
        games.expect_unchanged(transaction, game)
        saving.set_timer(transaction, game, change.at, payers.flow_of_game(service, game))
        transaction.commit()


@handles(PLAY_OUT)
def finish_game(service: Service, game_id: str, attempt: int) -> None:
    """One task for all the turns. If that fails, a single turn is taken, which has fallbacks."""
    advance(service, game_id, attempt, to_the_end=attempt == 1)


@handles(THINK)
def think(service: Service, game_id: str, attempt: int) -> None:
    """A slow level's turn."""
    if not (game := games.load(service.redis, game_id)) or not level_on_turn(game) or game.going_out:
        return
    if challengers(game) and challenges.would_succeed(game, service.lexicons.of_game(game.terms)):
        return  # `advance` is about to challenge, and will schedule the turn again
    move = _choose(service, game, _budget(game, service.now()), attempt)
    # Time given back, or a failed challenge off turn, leaves the move as good as it was.
    position = attrgetter("turn", "board", "tiles_drawn", "active")

    def commit(stored: Game, change: Change) -> Change:
        same = position(change.game) == position(game)
        return take_turn(service, change, attempt, move) if same else change

    saving.update(service, game_id, commit)


def play_out(service: Service, change: Change) -> Change:
    """Plays on in memory for as long as quick levels are on turn: a whole game, if all its seats are such."""
    while (after := take_turn(service, change, 1)) is not change:
        change = after
    return change


def take_turn(service: Service, change: Change, attempt: int, found: Move | None = None) -> Change:
    """A slow level waits for the move that `think` has `found`, unless its time is nearly up."""
    game, level = change.game, level_on_turn(change.game)
    if not (level or challengers(game)):
        return change  # so that calling time on a person opens no word list
    lexicon, deadline = service.lexicons.of_game(game.terms), timekeeping.next_deadline(game)
    hurried = deadline and deadline - saving.DEADLINE_MARGIN <= change.at

    def move(change: Change, seat: int) -> Change:
        if level and LEVELS[level].slow and not (found or hurried):
            return change
        return turns.take_turn(change, seat, found or _choose(service, game, 0.01, attempt), lexicon)

    return computer_turn(change, lexicon, move)


def _budget(game: Game, now: int) -> float:
    """Seconds to think: most of the time for one move, or a share of the bank.

    A bank is shared among the turns to come, so time that an easy move did not need goes to later ones.
    """
    clock = game.terms.clock
    if not clock or game.turn is None:
        return THINKING_SECONDS
    left = game.seats[game.turn].clock - (now - game.turn_began) - saving.DEADLINE_MARGIN
    turns_left = _LAST_TURNS + game.bag_count / (_TILES_A_TURN * len(game.active))
    share = 0.7 * left if clock.move else min(left / turns_left + clock.increment, left / 2)
    return min(max(share / 1000, 0.01), THINKING_SECONDS)


def _choose(service: Service, game: Game, seconds: float, attempt: int) -> Move:
    """The level's move; failing that the top score; failing that a pass."""
    assert game.turn is not None
    lexicon, view = service.lexicons.of_game(game.terms), seat_view(game, game.turn)
    # A game with a chosen seed is repeatable. Otherwise the level's seed must tell nothing of the bag.
    seed = game.version + game.tiles_drawn if game.terms.seed_chosen else secrets.randbits(31)
    names = [game.seats[game.turn].computer or _FALLBACK_LEVEL, _FALLBACK_LEVEL]
    for name in names[(attempt - 1) // _ATTEMPTS_PER_LEVEL :]:
        started = time.perf_counter()
        try:
            threads = service.settings.search_threads
            move = LEVELS[name].choose(lexicon, view, seconds=seconds, threads=threads, seed=seed)
        except Exception:
            log.exception("search failed", game=game.id, version=game.version, computer=name)
        else:
            service.metrics.observe(("search", name), time.perf_counter() - started)
            return move
    log.error("every search failed, so the turn is passed", game=game.id, version=game.version)
    return Pass()
