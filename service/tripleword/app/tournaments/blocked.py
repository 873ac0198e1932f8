"""Taking those whom an organiser has blocked out of the organiser's ladders and coming tournaments."""

from tripleword.app import blocking
from tripleword.app.service import Service
from tripleword.app.tournaments import entering, organising
from tripleword.app.worker.tasks import ORGANISER_BLOCKED, handles
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Stage, Tournament


@handles(ORGANISER_BLOCKED)
def take_out_blocked(service: Service, organiser_id: str, attempt: int) -> None:
    """An event that is under way keeps its field, as a block may be meant only for chat."""

    def applies(tournament: Tournament) -> bool:
        has_no_end = tournament.plan.is_ladder and not tournament.finished
        return tournament.organiser.id == organiser_id and (tournament.status is Stage.OPEN or has_no_end)

    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        entered = {each.id: each for each in progress.entrants if not each.computer and not each.withdrawn}
        for player_id in (
            blocking.blocked_among(service, organiser_id, entered) if applies(tournament) else ()
        ):
            entering.take_out(service, transaction, tournament, progress, entered[player_id], False)
        return tournament

    for tournament_id in tournaments.ids_of_player(service.redis, organiser_id):
        if (tournament := tournaments.load(service.redis, tournament_id)) and applies(tournament):
            organising.update(service, tournament_id, decide)
