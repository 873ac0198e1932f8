"""What an entrant has next: whom it plays, and when."""

from enum import StrEnum

from msgspec import Struct

from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Tournament


class UpcomingStatus(StrEnum):
    PLAYING = "playing"
    PAIRED = "paired"
    BYE = "bye"
    SITTING_OUT = "sitting_out"
    UNPAIRED = "unpaired"
    FINISHED = "finished"


class Upcoming(Struct, frozen=True):
    status: UpcomingStatus
    round: int | None = None
    starts_at: int | None = None
    opponent: Entrant | None = None
    game: str | None = None


def upcoming(tournament: Tournament, progress: Progress, seed: int) -> Upcoming:
    entrant, plan = progress.entrants[seed], tournament.plan
    for game, fixture in progress.live().items() if tournament.games_playing else ():
        if seed in (seeds := progress.seeds(fixture)):
            return Upcoming(
                UpcomingStatus.PLAYING, progress.round, None, progress.entrants[sum(seeds) - seed], game
            )
    if tournament.finished or entrant.withdrawn or entrant.eliminated_in:
        return Upcoming(UpcomingStatus.FINISHED)
    if plan.is_ladder:
        return Upcoming(UpcomingStatus.UNPAIRED)

    mine = [each for each in progress.pairings if each.round == progress.round and seed in each.seeds]
    if progress.round in entrant.sits_out:  # the round may not have been paired again yet
        mine = []
    starts_at = tournament.start_times.get(progress.round) if progress.held else None
    if unfinished := [each for each in mine if each.left]:
        opponent = sum(min(unfinished, key=lambda each: each.begun).seeds) - seed
        return Upcoming(UpcomingStatus.PAIRED, progress.round, starts_at, progress.entrants[opponent])
    if mine and progress.held:
        return Upcoming(UpcomingStatus.BYE, progress.round, starts_at)
    round_ = progress.rounds_started + 1
    if round_ > plan.round_count(len(progress.entrants)) and progress.round:
        return Upcoming(UpcomingStatus.FINISHED)
    status = UpcomingStatus.SITTING_OUT if round_ in entrant.sits_out else UpcomingStatus.UNPAIRED
    return Upcoming(status, round_, tournament.start_times.get(round_))
