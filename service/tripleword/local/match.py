"""A tournament with no server, for `tripleword tournament match`.

Results are counted in the order of the games' numbers, so a seed gives the same result, and an SPRT the same
stop, however many workers there are.
"""

import hashlib
import os
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tripleword.engine.levels import LEVELS
from tripleword.engine.table import Table
from tripleword.engine.workers import FORK, play_in_order
from tripleword.local.referee import Referee, now
from tripleword.local.tables import open_table, terms_of
from tripleword.presenters import tournament_files
from tripleword.presenters.tournaments import present_standings, present_tournament
from tripleword.rules.clock import MINUTE, SECOND, Clock
from tripleword.rules.errors import invalid
from tripleword.rules.events import EndReason
from tripleword.rules.hosting import Limits
from tripleword.rules.options import PRESETS, ChallengeRule
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.tournaments import director, results, standings
from tripleword.tournaments.plan import MAX_GAMES, Plan
from tripleword.tournaments.progress import Entrant, GameLine, Outcome, Progress
from tripleword.tournaments.tournament import Stage, Tournament
from tripleword_client.bots.sides import Side

_ADVANCE_SECONDS = 0.25


class LocalMatch:
    """`sides_of` is given the names of the levels. `settings` are those of `POST /v1/tournaments`."""

    def __init__(
        self,
        sides_of: Callable[[list[str]], list[Side]],
        settings: Mapping[str, Any],
        seed: str,
        records: bool,
    ) -> None:
        sides = sides_of(list(LEVELS))
        self._tournament, table = _tournament(sides, settings, seed)
        table.lexicon.warm()
        plan = self._tournament.plan
        levels = iter(director.computer_entrants([side.level for side in sides if side.level]))
        entrants = [
            next(levels) if side.level else Entrant(f"side{place}", side.name, bot=True)
            for place, side in enumerate(sides, 1)
        ]
        self._progress = Progress(entrants=entrants)
        director.open_round(plan, self._progress)
        self._fixtures = list(director.next_fixtures(plan, self._progress, lambda *seeds: True))
        seats, limits = [each.seat for each in entrants], msgspec.convert(settings.get("hosting", {}), Limits)
        self._referee = Referee(sides, seats, self._tournament.terms, table, limits.checked(), records)
        self._withdrawn = FORK.RawArray("b", len(sides))
        self._played: list[tuple[Outcome, str | None] | None] = []  # each with its GCG
        self._counted: list[tuple[GameLine, str | None]] = []
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        workers, bots = plan.games_at_once or cores, self._referee.running_bots()
        self._batches = play_in_order(self._play, len(self._fixtures), workers, bots)
        self._played += next(self._batches)  # which starts the workers, and raises if a bot does not load

    def advance(self) -> dict[str, Any]:
        """Counts results for a moment, and gives the tournament as it then is."""
        until = time.monotonic() + _ADVANCE_SECONDS
        while not self._tournament.finished and time.monotonic() < until:
            self._played += next(self._batches, [])
            self._count()
        return self._present()

    def stop(self) -> None:
        self._finish(Stage.CANCELLED)
        self._batches.close()

    def read(self, operation_id: str) -> Any:
        """What a server would reply."""
        match operation_id:
            case "get_crosstable":
                rows = standings.crosstable(self._progress, standings.order(self._progress))
                return {"items": msgspec.to_builtins(rows)}
            case "export_standings":
                return b"".join(tournament_files.standings_csv(standings.table(self._progress)))
            case "export_results":
                return b"".join(tournament_files.games_csv(line for line, _ in self._counted))
            case "export_records":
                return b"".join(tournament_files.records_zip(self._counted))
        return self._present()

    def _present(self) -> dict[str, Any]:
        standings.estimate_strengths(self._tournament.plan, self._progress)
        self._tournament = self._tournament.next_version(self._progress)
        table = present_standings(standings.table(self._progress))
        found: dict[str, Any] = msgspec.to_builtins(
            present_tournament(self._tournament) | {"standings": table}
        )
        return found

    def _finish(self, status: Stage) -> None:
        if not self._tournament.finished:
            self._tournament = replace(self._tournament, status=status, ended_at=now())

    def _game_id(self, number: int) -> str:
        return f"{self._tournament.id}{number + 1:06}"

    def _count(self) -> None:
        progress = self._progress
        while (number := len(self._counted)) < len(self._fixtures) and not progress.decided:
            fixture = self._fixtures[number]
            seeds = progress.seeds(fixture)
            present = tuple(seat for seat, seed in enumerate(seeds) if not self._withdrawn[seed])
            if len(present) < 2:
                game_id, outcome, record = None, Outcome(EndReason.FORFEIT, present, None, now()), None
            elif number < len(self._played) and (played := self._played[number]):
                game_id, (outcome, record) = self._game_id(number), played
            else:
                return
            line = results.record(self._tournament.plan, progress, game_id, fixture, outcome)
            self._counted.append((line or progress.line(None, fixture, outcome), record))
            for seed in seeds:
                self._withdrawn[seed] = progress.entrants[seed].withdrawn
        self._finish(Stage.OVER)

    def _play(self, number: int) -> tuple[Outcome, str | None] | None:
        """In a worker. A game of a side that has been withdrawn is not played."""
        fixture = self._fixtures[number]
        first, second = seeds = self._progress.seeds(fixture)
        if self._withdrawn[first] or self._withdrawn[second]:
            return None
        return self._referee.play(self._game_id(number), self._tournament.seed_of(fixture), seeds)


def _tournament(sides: Sequence[Side], settings: Mapping[str, Any], seed: str) -> tuple[Tournament, Table]:
    plan = msgspec.convert({**settings, "max_entrants": len(sides)}, Plan).checked(len(sides), MAX_GAMES)
    if plan.sprt and not (0 < plan.sprt.alpha < 0.5 and 0 < plan.sprt.beta < 0.5):
        raise invalid("In an SPRT, `alpha` and `beta` are above 0 and below 0.5.")
    rules = settings.get("rules", {})
    options = PRESETS[rules.get("preset", "classic")]
    options = replace(options, challenge=ChallengeRule(rules.get("challenge", options.challenge)))
    table = open_table(settings.get("lexicon"), None, settings.get("layout"), options)
    tournament_id = hashlib.sha256(seed.encode(errors="replace")).hexdigest()[:4]
    terms: Terms = replace(
        terms_of(table, seed.encode(errors="replace").decode()),
        clock=_clock(settings.get("clock"), sides),
        assistance=settings.get("assistance"),
        tournament=tournament_id,
    )
    tournament = Tournament(
        id=tournament_id,
        name=settings["name"],
        organiser=Player("match", "match"),
        plan=plan,
        terms=terms,
        created_at=now(),
        started_at=now(),
        status=Stage.RUNNING,
    )
    return tournament, table


def _clock(given: Mapping[str, float] | None, sides: Sequence[Side]) -> Clock:
    if not given:
        return Clock(move=MINUTE + round(max(side.budget or 0 for side in sides) * SECOND))
    move, bank, increment = (
        round(given.get(f"{name}_seconds", 0) * SECOND) for name in ("move", "bank", "increment")
    )
    if not move and not bank:
        raise invalid("A clock must allow some time.")
    return Clock(move, bank, increment, int(given.get("overtime_minutes", 0)))
