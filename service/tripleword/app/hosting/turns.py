"""Playing hosted bots' turns.

A turn follows from the program and the position alone. So one that is cut short is simply played again.
"""

import time
from collections.abc import Sequence
from operator import attrgetter

import structlog
from msgspec.structs import replace

from tripleword.app import charges, payers
from tripleword.app.games import computers, saving
from tripleword.app.hosting import allowances, logs
from tripleword.app.hosting.upkeep import RECHECK
from tripleword.app.hosting.workers import program_of, sandbox
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.app.worker.tasks import HOSTED_GAME, HOSTED_TURN, handles
from tripleword.engine.computers import computer_turn, hosted_on_turn, hosted_seats, is_unattended
from tripleword.rules import events as ev
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Fault
from tripleword.sandbox.messages import Report
from tripleword.sandbox.turns import take_turn
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games
from tripleword.store.hosting import cpu
from tripleword.store.hosting.logs import Turn

_SECONDS = 0.5  # after which a game goes to the back of the queue
_ATTEMPTS = 5  # a turn that takes its worker down raises nothing, and shows only as one more attempt
_QUOTAS = 3  # of CPU, after which even the games that are under way wait
_position = attrgetter("turn", "board", "tiles_drawn", "active", "scoreless_turn")

log = structlog.get_logger()


@handles(HOSTED_TURN)
@handles(HOSTED_GAME)
def play(service: Service, game_id: str, attempt: int) -> None:
    if not service.settings.hosted_bots:
        _try_later(service, game_id, "this worker was started without --hosted-bots")
        return
    try:
        _Run(service, game_id, attempt).play()
    except OSError as error:  # such as a full disk, which is no fault of the bot's
        _try_later(service, game_id, str(error))


def _try_later(service: Service, game_id: str, reason: str) -> None:
    if (game := games.load(service.redis, game_id)) and game.status is Status.PLAYING:
        log.warning("a hosted bot's turn must wait", game=game_id, reason=reason)
        _put_off(service, game, MINUTE)


def _put_off(service: Service, game: Game, delay: int) -> None:
    transaction, flow = service.transaction(), payers.flow_of_game(service, game)
    transaction.schedule(HOSTED_TURN, game.id, service.now() + delay, flow=flow)
    transaction.commit()


def _payer(service: Service, game: Game, seat: int) -> str:
    """The account whose CPU a hosted seat uses: its author's, unless it was invited."""
    bot = game.seats[seat].players[0]
    invited = not game.terms.tournament and game.seats[seat].taken_by != bot.id
    return payers.account_of(service, game.terms.creator if invited else bot.id)


def _seats_that_wait(service: Service, game: Game) -> set[int]:
    """Those whose payers are far past their CPU. A person does not wait for another account's."""
    accounts = {seat: _payer(service, game, seat) for seat in hosted_seats(game)}
    spent, flow = (
        allowances.out_of_cpu(service, accounts.values(), _QUOTAS),
        payers.flow_of_game(service, game),
    )
    return {
        seat for seat, each in accounts.items() if each in spent and (each == flow.account or not flow.urgent)
    }


class _Run:
    """The turns of one task. They are played in memory, and stored together."""

    def __init__(self, service: Service, game_id: str, attempt: int) -> None:
        self._service, self._game_id, self._attempt = service, game_id, attempt
        self._turns: list[Turn] = []
        self._spent: dict[str, float] = {}  # seconds of CPU, by account
        self._first: tuple[object, Report] | None = None

    @retried
    def play(self) -> None:
        service, until = self._service, time.monotonic() + _SECONDS
        if not (game := games.load(service.redis, self._game_id)) or game.status is not Status.PLAYING:
            return
        self._turns = []
        if game.turn in (waiting := _seats_that_wait(service, game)) and hosted_on_turn(game):
            _put_off(service, game, RECHECK)
            return
        lexicon, bots = service.lexicons.of_game(game.terms), hosted_seats(game)
        change = saving.catch_up(service, game)
        while change.game.status is Status.PLAYING:
            if hosted_on_turn(change.game):
                if change.game.turn in waiting:
                    break
                change = self._off_the_clock(change)
            after = computer_turn(change, lexicon, self._move, bots)
            if after is change:
                break
            change = after
            if not is_unattended(change.game) or self._attempt > 1 or time.monotonic() > until:
                break
        transaction = service.transaction()
        if change.events:
            saving.stage(service, transaction, game, change)
        self._stage_use(transaction, game)
        transaction.commit()

    def _move(self, change: Change, seat: int) -> Change:
        service, game = self._service, change.game
        if game.seats[seat].computer:
            return computers.take_turn(service, change, self._attempt) if is_unattended(game) else change
        try:
            report = self._report(change, seat)
        except Refusal as refusal:  # its program is gone, or this host cannot compile it
            self._turns.append(Turn(version=game.version, seat=seat, fault=Fault.CRASH, error=refusal.detail))
            return saving.forfeit(change, seat)
        if report.note and not charges.note_fits(service, change, seat, report.note):
            report = replace(report, note=None)
        change, report = take_turn(self._off_the_clock(change), report, service.lexicons.of_game(game.terms))
        self._turns.append(logs.turn_of(game, seat, report))
        return change

    def _report(self, change: Change, seat: int) -> Report:
        service, game = self._service, change.game
        bot, hosted = game.seats[seat].players[0], game.seats[seat].program
        assert hosted is not None
        if self._attempt > _ATTEMPTS:
            return Report(fault=Fault.CRASH, error=f"Its worker died {_ATTEMPTS} times during this turn.")
        # So that an opponent cannot have a turn run again and again by touching the game meanwhile.
        if not self._turns and self._first and self._first[0] == _position(game):
            return self._first[1]

        def history() -> Sequence[ev.Event]:
            stored = games.events(service.redis, game.id)[: game.version - len(change.events)]
            return (*stored, *change.events)

        lexicon, program = service.lexicons.of_game(game.terms), program_of(service, bot.id, hosted)
        report = sandbox(service).choose(program, hosted.limits, game, lexicon, history)
        report = replace(report, note=restrictions.unless_silenced(service, bot.id, report.note))
        account = _payer(service, game, seat)
        self._spent[account] = self._spent.get(account, 0) + report.cpu_seconds
        if not self._turns:
            self._first = _position(game), report
        return report

    def _off_the_clock(self, change: Change) -> Change:
        """The move is made now, and no delay on the server costs the bot the game or points."""
        game, seat = change.game, change.game.turn
        if not game.terms.clock or seat is None:
            return change
        change = Change(game, max(self._service.now(), change.at), change.events)
        late = change.at - game.turn_began - game.seats[seat].clock
        return change.then(ev.ClockCredited(seat, late + 1)) if late >= 0 else change

    def _stage_use(self, transaction: Transaction, game: Game) -> None:
        for account, seconds in self._spent.items():
            cpu.add(transaction, account, seconds)
        logs.stage(self._service, transaction, game, self._turns)
