"""Handing a game's result to its tournament, whose director task counts it."""

from tripleword.app import payers
from tripleword.app.service import Service
from tripleword.rules.events import EndReason
from tripleword.rules.game import Game
from tripleword.store.accounts import presence
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.progress import Outcome
from tripleword.tournaments.tournament import Tournament

DIRECT = Task("tournament", QueueName.QUICK)

# Pairing and rating a larger field takes long enough to hold up other people's moves.
_LARGE_FIELD = 16
_DIRECT_LARGE = Task(DIRECT.kind, QueueName.BULK)


def schedule_director(service: Service, transaction: Transaction, tournament: Tournament) -> None:
    task = _DIRECT_LARGE if tournament.entrant_count > _LARGE_FIELD else DIRECT
    transaction.schedule(task, tournament.id, flow=payers.flow_of_tournament(service, tournament))


def report(service: Service, transaction: Transaction, game: Game) -> None:
    """Safe to repeat: the director counts only the games that it awaits."""
    tournament = tournaments.load(service.redis, game.terms.tournament or "")
    assert tournament is not None
    outcome = Outcome.of(game)
    if tournament.plan.is_ladder and outcome.reason in (EndReason.TIME, EndReason.ABANDONED):
        # The game's ending wakes its players' polls, so one who is still there is at once online again.
        for player in (player for seat in game.seats if seat.retired for player in seat.players):
            presence.set_offline(transaction, player.id)
    tournaments.post_outcome(transaction, tournament.id, game.id, outcome)
    schedule_director(service, transaction, tournament)
