"""The job that moves a tournament on: it counts what has ended, and begins what can begin.

Each step is one transaction that holds the new games together with the record that they have begun, so
no crash loses a game or deals one twice.
"""

from functools import partial
from itertools import islice

from msgspec.structs import replace

from tripleword.app import charges, payers, quotas, visibility
from tripleword.app.games import saving
from tripleword.app.games.results import DIRECT, schedule_director
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.app.tournaments import hosted, notifying, organising, pruning, strangers
from tripleword.app.tournaments.dealing import Capacity, begin_games
from tripleword.app.tournaments.organising import cancel, load
from tripleword.app.webhooks import notices
from tripleword.app.worker.tasks import handles
from tripleword.rules.clock import MINUTE
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.store.accounts import players, presence
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments import desk, director, results, standings
from tripleword.tournaments.ladder import attendance, pairing, rating
from tripleword.tournaments.progress import Entrant, GameLine, Progress
from tripleword.tournaments.tournament import Stage, Stall, Tournament

_WALKOVERS_A_STEP = 500  # a step is kept short, and schedules another if it leaves work undone
# Elo costs the cube of the field, so a larger one has it worked out only between rounds.
_ALWAYS_ESTIMATED = 200
_STORAGE_LOW, _STORAGE_FREED = 0.8, 0.75  # shares of the quota; the gap keeps the warning from flickering


@handles(DIRECT)
def direct(service: Service, tournament_id: str, attempt: int) -> None:
    tournament, progress = _step(service, tournament_id)
    if tournament.status is Stage.OPEN:
        organising.start_when_due(service, tournament_id)
    rated = tournament.terms.rated  # only its own players can end such a game, or ratings could be fixed
    for game_id, fixture in progress.live().items():
        seated = enumerate(progress.seated(fixture))
        gone = [seat for seat, entrant in seated if entrant.withdrawn and not (rated and entrant.removed)]
        if tournament.status is Stage.CANCELLED and not rated:
            saving.update(service, game_id, lambda stored, change: saving.call_off(change))
        elif gone and not tournament.plan.is_ladder:  # one who leaves a ladder may play their games out
            saving.update(service, game_id, partial(_forfeit, gone[0]))


@retried
def _step(service: Service, tournament_id: str) -> tuple[Tournament, Progress]:
    before, progress = load(service, tournament_id)
    if _is_abandoned(service, before):
        cancel(service, before.organiser, tournament_id)
        return before, progress
    transaction = service.transaction()
    tournaments.expect_unchanged(transaction, before)
    if before.status is Stage.OPEN:  # a player is gone or has a new version, or the timer has come
        removed = _removed_players(service, progress)
        progress.entrants = [each for each in progress.entrants if each not in removed]
        hosted.take_up_versions(service, progress.entrants)
        if progress != load(service, tournament_id)[1]:
            tournaments.write(transaction, before, before, progress)
        organising.set_open_timer(service, transaction, before)
        transaction.commit()
        return before, progress

    after, lines = before, _count_outcomes(service, transaction, before, progress)
    if before.status is Stage.RUNNING:
        for entrant in _removed_players(service, progress):
            desk.withdraw(progress, entrant)
        # The other formats have an end, and were allowed for when they started.
        share = strangers.quota_share(service, before, progress) if before.plan.is_ladder else 1.0
        after = replace(before, stalled=_stall(service, before, share))
        if before.plan.is_ladder:
            after = replace(after, storage_low=_is_storage_low(service, before, share))
            if after.storage_low and not before.storage_low:
                notifying.storage_low(service, transaction, after, share)
            if after.stalled and after.plan.keep_games:  # no game may be left to end
                pruning.schedule(service, transaction, after)
            _run_ladder(service, transaction, after, progress, lines)
        elif not _run_rounds(service, transaction, after, progress, lines):
            after = before.ended(Stage.OVER, service.now())
    small = before.entrant_count <= _ALWAYS_ESTIMATED and not before.plan.is_ladder
    if progress.round != before.round or after.finished or progress.estimates_stale or (lines and small):
        standings.estimate_strengths(before.plan, progress)
        progress.estimates_stale = False
    tournament_games.add(transaction, before, filter(None, lines))
    if (after, progress) != load(service, tournament_id):
        after = tournaments.write(transaction, before, after, progress)
        charges.charge_tournament(service, transaction, after, progress)
        notices.tournament_changed(service, transaction, before, after, progress)
    transaction.commit()
    return after, progress


def _count_outcomes(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress
) -> list[GameLine | None]:
    lines = []
    for game_id, outcome in tournaments.take_outcomes(service.redis, transaction, tournament.id):
        progress.batched.pop(game_id, None)
        fixture = progress.playing.pop(game_id, None)
        if game_id in progress.counted_early:
            progress.counted_early.remove(game_id)
        elif fixture:
            too_late = tournament.ended_at is not None and outcome.at >= tournament.ended_at
            counted = replace(outcome, winners=()) if too_late else outcome
            lines.append(results.record(tournament.plan, progress, game_id, fixture, counted))
            if tournament.plan.is_ladder:
                attendance.note_ending(progress, fixture, outcome)
                pruning.note_finished(service, transaction, tournament, game_id)
    return lines


def _is_abandoned(service: Service, tournament: Tournament) -> bool:
    if tournament.status is Stage.OPEN and service.now() >= organising.expires_at(tournament):
        return True
    return not tournament.finished and not players.load(service.redis, tournament.organiser.id)


def _removed_players(service: Service, progress: Progress) -> list[Entrant]:
    entered = [each for each in progress.entrants if not each.computer and not each.withdrawn]
    found = players.load_many(service.redis, [each.id for each in entered])
    return [each for each, player in zip(entered, found, strict=True) if not player]


def _suspended(service: Service, progress: Progress) -> set[str]:
    """Not those suspended by a moderator who is in this tournament, and could win by it."""
    found = restrictions.suspended_among(
        service, [each.id for each in progress.entrants if not each.computer]
    )
    accounts = set(visibility.accounts_of(service, progress.entrants).values()) if found else set()
    return {player_id for player_id, suspension in found.items() if suspension.moderator not in accounts}


def _stall(service: Service, tournament: Tournament, share: float) -> Stall | None:
    account = tournament.account
    if quotas.is_full(service, tournament.organiser.id):
        return Stall.STORAGE
    limited = tournament.plan.is_ladder and service.settings.limited
    if limited and tournaments.games_today(service.redis, account) >= organising.games_a_day(
        service, tournament
    ):
        return Stall.GAMES_A_DAY
    return None if organising.fits_share(service, tournament, 0, share) else Stall.STRANGERS_SHARE


def _is_storage_low(service: Service, tournament: Tournament, share: float) -> bool:
    low = _STORAGE_FREED if tournament.storage_low else _STORAGE_LOW
    return quotas.is_full(service, tournament.organiser.id, low * share)


def _run_rounds(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    lines: list[GameLine | None],
) -> bool:
    """Gives walkovers, opens a round if one is due and begins games. False once none is left to play."""
    plan, now, started = tournament.plan, service.now(), progress.rounds_started
    if tournament.terms.rated:
        for line in filter(None, director.count_removals(plan, progress, now)):
            notifying.result_set(service, transaction, tournament, progress, line)
            lines.append(line)
    deals = not tournament.stalled and (plan.has_rounds or not tournament.paused)
    suspended = _suspended(service, progress) if deals else set()
    walkovers = list(islice(director.walkovers(plan, progress, now, suspended), _WALKOVERS_A_STEP))
    lines += walkovers
    resting = hosted.rest_those_out_of_cpu(service, progress)
    if not director.open_round(plan, progress, partial(tournament.round_waits, now=now)):
        for entrant in progress.entrants:
            entrant.resting = False
        _set_timer(service, transaction, tournament, None)
        return False
    if len(walkovers) == _WALKOVERS_A_STEP or progress.rounds_started != started:
        schedule_director(service, transaction, tournament)  # a new round may have walkovers of its own
    if deals:
        capacity = Capacity(service, tournament, progress)
        out = set(map(progress.seed_of, suspended | resting))
        fixtures = director.next_fixtures(
            plan, progress, lambda *seeds: out.isdisjoint(seeds) and capacity.has(*seeds)
        )
        begin_games(service, transaction, tournament, progress, capacity, fixtures)
    due = progress.held and not tournament.paused
    at = tournament.start_times.get(progress.round) if due else None
    _set_timer(service, transaction, tournament, at or (now + hosted.RECHECK if resting else None))
    return True


def _run_ladder(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    lines: list[GameLine | None],
) -> None:
    progress.round, now = 1, service.now()
    hosted_until = hosted.ladder_presence(service, tournament, progress)
    if any(lines) or progress.estimates_stale:  # before pairing, which goes by the ratings
        rating.estimate_strengths(progress)
        progress.estimates_stale = False
    player_ids = [each.id for each in progress.entrants if not each.computer]
    suspended = dict.fromkeys(restrictions.suspended_among(service, player_ids), 0)
    next_change = attendance.note_presence(
        progress, presence.online_until(service.redis, player_ids) | hosted_until | suspended, now
    )
    if hosted_until or suspended:  # nothing tells a ladder that a suspension is over
        next_change = min(filter(None, (next_change, now + hosted.RECHECK)))
    pairing.note_unmatched(progress)
    if not tournament.stalled and not tournament.paused:
        capacity = Capacity(service, tournament, progress)
        fixtures = pairing.next_fixtures(progress, capacity.has, capacity.room, now)
        begin_games(service, transaction, tournament, progress, capacity, fixtures)
    _set_timer(service, transaction, tournament, next_change)


def _set_timer(service: Service, transaction: Transaction, tournament: Tournament, at: int | None) -> None:
    """A stalled tournament looks again each minute, for room or for a quota that has been raised."""
    if tournament.stalled:
        at = min(filter(None, (at, service.now() + MINUTE)))
    if at is None:
        transaction.cancel_timer(DIRECT, tournament.id)
    else:
        transaction.schedule(DIRECT, tournament.id, at, flow=payers.flow_of_tournament(service, tournament))


def _forfeit(seat: int, stored: Game, change: Change) -> Change:
    return saving.forfeit(change, seat)
