"""A tournament in the terminal. Names are other people's text, so they go in as `Text`, never as markup."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

import click
import msgspec
from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column, Table
from rich.text import Text

from tripleword_client.client import Client
from tripleword_client.printable import printable
from tripleword_client.tournament_models import Match, Pairing, Row, Standing, Tournament

REFRESH_SECONDS = 0.25  # a busy tournament changes faster than anyone reads
_PLAIN_INTERVAL = 5
_ROWS_KEPT_FREE = 10
_UNLIMITED_WIDTH = 10_000  # a table that is squeezed to fit loses digits
WIDEST_CROSSTABLE = 20


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _table(*headings: str, words: Sequence[str] = ()) -> Table:
    """Columns hold numbers, but for those named in `words`."""
    columns = (
        Column(each, overflow="fold") if each in words else Column(each, justify="right", no_wrap=True)
        for each in headings
    )
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)


def _halves(count: float) -> str:
    return f"{count:.1f}".removesuffix(".0")


def _games(tournament: Tournament, separator: str) -> str:
    total = "" if tournament.is_ladder else f"{separator}{tournament.games_total}"
    return f"{tournament.games_played}{total}"


def local_time(time: str) -> str:
    return f"{datetime.fromisoformat(time.replace('Z', '+00:00')).astimezone():%Y-%m-%d %H:%M %Z}"


def heading(tournament: Tournament) -> Text:
    facts = [tournament.format.replace("_", " "), tournament.status]
    if tournament.round and (tournament.rounds or 1) > 1:
        facts.append(f"round {tournament.round} of {tournament.rounds}")
    states = {
        "waiting to start": tournament.round_waiting,
        "paused": tournament.paused,
        "out of quota": tournament.stalled,
        "storage nearly full": tournament.storage_low and not tournament.stalled,
        f"keeps its latest {tournament.keep_games} games": tournament.keep_games,
    }
    facts += [state for state, holds in states.items() if holds]
    facts.append(f"{_games(tournament, ' of ')} games")
    return _text(tournament.name, "bold").append(f" ({printable(', '.join(facts))})", "not bold")


def listing(tournaments: Iterable[Tournament]) -> Table:
    table = _table("Id", "Name", "Format", "Status", "Entrants", "Games", words=("Name", "Format", "Status"))
    for each in tournaments:
        cells = (each.id, each.name, each.format, each.status, each.entrant_count)
        table.add_row(*(_text(str(cell)) for cell in cells), _games(each, "/"))
    return table


def standings(tournament: Tournament, most: int | None = None) -> Table:
    # A match has its verdict instead. Beside that, each side's half of the gap would only confuse.
    with_elo = tournament.is_ladder or (tournament.games_played and not tournament.match)
    with_byes = any(each.byes for each in tournament.standings)  # they can be wins, but are not games
    record = ("Games", *(("Byes",) if with_byes else ()), "Won", "Lost", "Spread")
    table = _table("#", "Name", *record, *(("Elo", "95%") if with_elo else ()), words=("Name",))
    for each in tournament.standings[:most]:
        table.add_row(
            str(each.rank),
            _name(each),
            *map(_halves, (each.games, *((each.byes,) if with_byes else ()), each.wins, each.losses)),
            f"{each.spread:+}",
            *(_elo(tournament, each) if with_elo else ()),
        )
    if table.row_count < len(tournament.standings):
        table.add_row("", Text(f"and {len(tournament.standings) - table.row_count} more", "dim"))
    return table


def _name(row: Standing) -> Text:
    if row.withdrawn or row.resting:
        return _text(f"{row.name} ({'withdrawn' if row.withdrawn else 'resting'})", "dim")
    if row.ready:
        return _text(f"{row.name} (ready)")
    if row.unmatched:
        return _text(f"{row.name} (no opponent near its rating)")
    return _text(f"{row.name} (missed {row.missed_rounds})" if row.missed_rounds else row.name)


def _elo(tournament: Tournament, row: Standing) -> tuple[str, ...]:
    if not tournament.is_ladder:
        return (f"{round(row.elo):+}", f"±{row.elo_error:.0f}") if row.games else ()
    error = f"±{row.elo_error:.0f}" if row.elo_error else "fixed"
    return (str(round(row.elo)), error) if row.games or row.computer else ()


def pairings(found: Sequence[Pairing]) -> Table:
    table = _table("Round", "First", "Second", "Result", "Next game", words=("First", "Second"))
    for each in found:
        first, second = (*each.names, "(bye)")[:2]
        result = "-".join(map(_halves, each.wins)) if each.games else ""
        table.add_row(*map(_text, (str(each.round), first, second, result, each.next_game or "")))
    return table


def crosstable(rows: Sequence[Row]) -> Table:
    table = _table("#", "Name", *(str(rank) for rank in range(1, len(rows) + 1)), words=("Name",))
    for rank, row in enumerate(rows, 1):
        met = {
            cell.entrant: f"{_halves(cell.wins)}-{_halves(cell.games - cell.wins)}" for cell in row.opponents
        }
        table.add_row(str(rank), _text(row.name), *(met.get(other.entrant, ".") for other in rows))
    return table


def print_crosstable(rows: Sequence[Row], stderr: bool) -> None:
    Console(highlight=False, width=_UNLIMITED_WIDTH, stderr=stderr).print("", crosstable(rows))


def verdict(tournament: Tournament, match: Match) -> Text:
    """The answer to "is it stronger, and by how much?"."""
    ours, theirs = tournament.standing(match.entrant), tournament.standing(match.opponent)
    low, high = round(match.elo - match.elo_error), round(match.elo + match.elo_error)
    if abs(match.elo) > match.elo_error:
        answer = f"{ours.name} is {'stronger' if match.elo > 0 else 'weaker'} than {theirs.name}"
    else:
        answer = f"Too close to tell {ours.name} from {theirs.name}"
    spread = "" if match.spread is None else f", with a mean spread of {match.spread / match.games:+.1f}"
    lines = [
        f"{answer}: {round(match.elo):+} Elo (95% interval {low:+} to {high:+}).",
        f"{ours.name} won {match.score:.1%} of {match.games} games{spread}.",
    ]
    if (sprt := match.sprt) and tournament.sprt:
        elo0, elo1 = (f"{tournament.sprt[name]:+g}" for name in ("elo0", "elo1"))
        found = {
            "h1": f"passed, as {elo1} Elo fits better than {elo0}",
            "h0": f"failed, as {elo0} Elo fits better than {elo1}",
        }
        bounds = f"LLR {sprt.llr:.2f}, bounds {sprt.lower:.2f} and {sprt.upper:.2f}"
        lines.append(f"SPRT: {found.get(sprt.verdict or '', 'undecided')} ({bounds}).")
    lines += [
        f"{each.name} forfeited {each.forfeits} of those games." for each in (ours, theirs) if each.forfeits
    ]
    return Text("\n").join(_text(line, "" if number else "bold") for number, line in enumerate(lines))


def faults(tournament: Tournament, most: int | None = None) -> list[Text]:
    """A line for each entrant that has had any, so that a broken bot does not pass for a weak one."""
    kinds = (("crash", "crashes"), ("illegal move", "illegal moves"), ("timeout", "timeouts"))
    lines = []
    for each in tournament.standings[:most]:
        counts = [f"{n:,} {kind[n > 1]}" for n, kind in zip(each.faults, kinds, strict=True) if n]
        if counts:
            lines.append(_text(f"{each.name} had {', '.join(counts)}. Each cost it a turn or a game.", "red"))
    return lines


def summary(tournament: Tournament, most: int | None = None) -> RenderableType:
    parts: list[RenderableType] = [heading(tournament), "", standings(tournament, most)]
    if tournament.match and tournament.match.games:
        parts += ["", verdict(tournament, tournament.match)]
    if lines := faults(tournament, most):
        parts += ["", *lines]
    if tournament.announcement and tournament.announcement["text"]:
        parts += ["", _text(f"The organiser says: {tournament.announcement['text']}")]
    return Group(*parts)


def show(found: dict[str, Any], as_json: bool, stderr: bool) -> Tournament:
    tournament = msgspec.convert(found, Tournament)
    if as_json:
        click.echo(json.dumps(found, indent=2))
    else:
        Console(highlight=False, stderr=stderr).print(summary(tournament))
    return tournament


def poll(client: Client, tournament_id: str) -> Iterator[Tournament]:
    """The tournament on a server, every second or so."""
    tournament = client.call_as(Tournament, "get_tournament", tournament_id=tournament_id)
    while True:
        yield tournament
        time.sleep(REFRESH_SECONDS)
        tournament = client.call_as(
            Tournament, "get_tournament", tournament_id=tournament_id, after=tournament.version, wait=1
        )


def follow(console: Console, states: Iterator[Tournament]) -> Tournament:
    """Shows a tournament until it ends: live on a terminal, else as a line now and then."""
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("games"), TimeRemainingColumn())
    bar = Progress(*columns, console=console)
    tournament = next(states)
    task = bar.add_task("", completed=tournament.games_played)
    printed, next_print = None, 0.0
    with Live(console=console, auto_refresh=False, transient=True) as live:
        while not tournament.finished:
            if console.is_interactive:
                bar.update(task, completed=tournament.games_played, total=tournament.games_total)
                room = max(console.height - _ROWS_KEPT_FREE, 2)
                live.update(
                    Group(summary(tournament, room), *(() if tournament.is_ladder else ("", bar))),
                    refresh=True,
                )
            elif heading(tournament) != printed and time.monotonic() > next_print:
                printed, next_print = heading(tournament), time.monotonic() + _PLAIN_INTERVAL
                console.print(printed, soft_wrap=True)
            tournament = next(states)
    return tournament
