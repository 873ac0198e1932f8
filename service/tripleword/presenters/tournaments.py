"""Tournaments as JSON. Standings are polled, and can be long, so they skip marshmallow's dump."""

from collections.abc import Sequence

import msgspec

from tripleword.presenters.games import (
    Json,
    present_clock,
    present_layout,
    present_player,
    present_program,
    timestamp,
)
from tripleword.rules.seats import Fault
from tripleword.tournaments import standings
from tripleword.tournaments.plan import Format
from tripleword.tournaments.progress import Entrant, Fixture, GameLine, Progress
from tripleword.tournaments.standings import Match
from tripleword.tournaments.tournament import Announcement, AnnouncementKind, Tournament
from tripleword.tournaments.upcoming import Upcoming


def present_tournament(tournament: Tournament, reader_id: str | None = None) -> Json:
    terms, announcement = tournament.terms, tournament.announcement
    if not announcement and tournament.taken_down_at:  # the bots of 0.2.0 crash if it goes back to null
        announcement = Announcement("", tournament.taken_down_at, AnnouncementKind.TAKEN_DOWN)
    return {
        "id": tournament.id,
        "version": tournament.version,
        "name": tournament.name,
        "status": tournament.status,
        "organiser": present_player(tournament.organiser),
        "description": tournament.description,
        **msgspec.to_builtins(tournament.plan),
        **msgspec.structs.asdict(tournament.admission),
        "code": tournament.code if reader_id == tournament.organiser.id else None,
        "starts_at": timestamp(tournament.starts_at),
        "start_refused": tournament.start_refused,
        "hosting": tournament.hosting,
        "full_quota": tournament.full_quota,
        "allow_analysis": not terms.bars_analysis,
        "rated": terms.rated,
        "lexicon": terms.lexicon,
        "layout": present_layout(terms.layout),
        "rules": terms.options,
        "clock": terms.clock and present_clock(terms.clock),
        "assistance": terms.assistance,
        "assist_bots": terms.assist_bots,
        "created_at": timestamp(tournament.created_at),
        "started_at": timestamp(tournament.started_at),
        "ended_at": timestamp(tournament.ended_at),
        "entrant_count": tournament.entrant_count,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "games_played": tournament.games_played,
        "games_playing": tournament.games_playing,
        "games_total": tournament.games_total,
        "match": tournament.match and _present_match(tournament.match),
        "round_waiting": tournament.held and not tournament.finished,
        "paused": tournament.paused,
        "start_times": [
            {"round": round_, "at": timestamp(at)} for round_, at in sorted(tournament.start_times.items())
        ],
        "stalled": tournament.stalled,
        "storage_low": tournament.storage_low,
        "announcement": announcement and present_announcement(announcement),
    }


def present_announcement(announcement: Announcement) -> Json:
    return {
        "id": announcement.id,
        "text": announcement.text,
        "at": timestamp(announcement.at),
        "kind": announcement.kind,
    }


def present_upcoming(upcoming: Upcoming) -> Json:
    opponent = upcoming.opponent
    return {
        "status": upcoming.status,
        "round": upcoming.round,
        "starts_at": timestamp(upcoming.starts_at),
        "opponent": opponent and {"entrant": opponent.id, "name": opponent.name},
        "game": upcoming.game,
    }


def _tenths(elo: float) -> float:
    return round(elo, 1) or 0.0  # and never -0.0


def _present_match(match: Match) -> Json:
    reading = match.sprt
    return {
        "entrant": match.entrant,
        "opponent": match.opponent,
        "games": match.games,
        "score": match.wins / match.games if match.games else 0.5,
        "spread": match.spread,
        "elo": _tenths(match.lead.elo),
        "elo_error": _tenths(match.lead.error),
        "superiority": round(match.lead.chance_positive, 4),
        "sprt": reading and msgspec.structs.asdict(reading) | {"verdict": reading.verdict},
    }


def present_standings(table: Sequence[Entrant]) -> list[Json]:
    return [
        {
            "rank": rank,
            "entrant": entrant.id,
            "name": entrant.name,
            "bot": entrant.bot,
            "computer": entrant.computer,
            "program": entrant.program and present_program(entrant.program),
            "withdrawn": entrant.withdrawn,
            "eliminated": entrant.eliminated_in is not None,
            "games": entrant.games,
            "wins": entrant.wins,
            "losses": entrant.losses,
            "ties": entrant.ties,
            "byes": entrant.byes,
            "forfeits": entrant.forfeits,
            "firsts": entrant.firsts,
            "spread": entrant.spread,
            "elo": _tenths(entrant.estimate.elo),
            "elo_error": _tenths(entrant.estimate.error),
            "crashes": entrant.faults.get(Fault.CRASH, 0),
            "illegal_moves": entrant.faults.get(Fault.ILLEGAL_MOVE, 0),
            "timeouts": entrant.faults.get(Fault.TIMEOUT, 0),
            "provisional": entrant.estimate.provisional,
            "missed_rounds": entrant.missed,
            "sits_out": entrant.sits_out,
            "resting": entrant.resting and not entrant.withdrawn,
            "on_break": entrant.on_break,
            "rests_until": timestamp(entrant.rests_until),
            "unmatched": entrant.unmatched,
            "ready": entrant.ready_at is not None and not entrant.withdrawn,
            "people_only": entrant.people_only and not entrant.withdrawn,
        }
        for rank, entrant in enumerate(table, 1)
    ]


def present_pairing(tournament: Tournament, progress: Progress, index: int) -> Json:
    pairing = progress.pairings[index]
    seeds, started = pairing.seeds, pairing.round <= progress.rounds_started
    finished = started and (not pairing.left or (progress.decided and tournament.finished))
    to_begin = pairing.left and pairing.begun < tournament.plan.games_per_pairing
    knockout = tournament.plan.format is Format.KNOCKOUT
    winner = standings.survivor(progress, pairing) if knockout else standings.leader(pairing)
    return {
        "round": pairing.round,
        "entrants": [progress.entrants[seed].id for seed in seeds],
        "games": pairing.games,
        "wins": [pairing.wins, pairing.games - pairing.wins][: len(seeds)],
        "spread": pairing.spread,
        "finished": finished,
        "winner": progress.entrants[winner].id if finished and winner is not None else None,
        "names": [progress.entrants[seed].name for seed in seeds],
        "games_begun": pairing.begun,
        "next_game": Fixture(index, pairing.begun).id if to_begin and not tournament.finished else None,
    }


def present_line(line: GameLine, awaited: bool = False) -> Json:
    outcome = line.outcome
    return {
        "game": line.game,
        "round": line.round,
        "entrants": line.entrants,
        "names": line.names,
        "scores": outcome and outcome.scores,
        "winner": line.winner,
        "spread": line.spread,
        "reason": outcome and outcome.reason,
        "ended_at": outcome and timestamp(outcome.at),
        "id": line.id,
        "awaited": awaited,
        "ruling": line.ruling and {"reason": line.ruling.reason, "at": timestamp(line.ruling.at)},
    }
