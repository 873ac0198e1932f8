"""`tripleword review`."""

import io
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from tripleword.app.analysis.player_summary import PlayerSummary, add_game
from tripleword.app.analysis.review import REVIEW_LEVELS, STATIC_LEVEL, is_turn, review_game
from tripleword.app.analysis.simulated_turn import ENDGAME_FACTOR, TurnBudget
from tripleword.cli.engine_options import progress_bar, threads_option
from tripleword.cli.file_options import board_option, cache_dir_option, tiles_option
from tripleword.cli.review_report import game_report, players_report
from tripleword.engine.levels import MAX_SECONDS
from tripleword.engine.table import TableChooser
from tripleword.formats.gcg.portable import format_again
from tripleword.formats.gcg.record import Record
from tripleword.formats.gcg.replay import replay_record
from tripleword.formats.gcg.syntax import MAX_BYTES, read_gcg
from tripleword.formats.opcodes import match_name
from tripleword.formats.record_files import RecordFile, find_records, holds_many
from tripleword.formats.review import Review
from tripleword.formats.review_comments import with_notes
from tripleword.formats.text import printable, quoted
from tripleword.formats.tile_sets import language_of
from tripleword.formats.user_files import open_record
from tripleword.formats.word_list import SHIPPED_WORD_LISTS
from tripleword.rules.errors import Refusal, invalid
from tripleword_client import ApiError
from tripleword_client.cli import Connection, connection_options

Report = Callable[[int, int], None]  # is told the turns that are done, and how many there are
Reviewing = Callable[[Report], tuple[Record, Review]]


@click.command("review")
@click.argument("subjects", metavar="FILE_OR_GAME...", nargs=-1, required=True)
@click.option(
    "--lexicon",
    metavar="NAME_OR_FILE",
    help="For a file: the word list to judge by.  [default: its own if that ships, or else english]",
)
@tiles_option
@board_option
@click.option(
    "--level",
    type=click.Choice(REVIEW_LEVELS),
    default=STATIC_LEVEL,
    show_default=True,
    help="expert simulates, and judges by the chance of winning.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, MAX_SECONDS // ENDGAME_FACTOR, min_open=True),
    help=f"For expert, a turn of a file; an endgame may take {ENDGAME_FACTOR} times it.  [default: 1]",
)
@click.option(
    "--rollouts",
    type=click.IntRange(1, 10**8),
    help="A budget in work instead of time, which repeats exactly.",
)
@threads_option("For expert.")
@click.option(
    "--gcg",
    "notes",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Write the record to this file, with the review as notes.",
)
@click.option("--json", "as_json", is_flag=True, help="Write the review as JSON.")
@cache_dir_option
@connection_options
def command(
    subjects: tuple[str, ...],
    lexicon: str | None,
    tiles: str | None,
    board: str | None,
    level: str,
    seconds: float | None,
    rollouts: int | None,
    threads: int,
    notes: str | None,
    as_json: bool,
    cache_dir: Path,
    connection: Connection,
) -> None:
    """Compare each turn of a game with the engine's best.

    Give a GCG file, which needs no server, or the id of a finished game. Give several, a folder or a zip for
    a summary of each player.
    """
    paths = [Path(each) for each in subjects if each != "-" and Path(each).exists()]
    ids = [each for each in dict.fromkeys(subjects) if each != "-" and not Path(each).exists()]
    many = len(subjects) > 1 or any(map(holds_many, paths))
    if missing := [each for each in ids if not re.fullmatch("[A-Za-z0-9]+", each)]:
        raise invalid(f"There is no file {missing[0]!r}.")
    if ids and (lexicon or tiles or board or seconds or rollouts):
        raise click.UsageError(
            "A game has its own lexicon, tiles and board, and its server sets the time. "
            "Those options are for files."
        )
    if level == STATIC_LEVEL and (seconds or rollouts):
        raise click.UsageError("--seconds and --rollouts go with --level expert.")
    if many and notes:
        raise click.UsageError("--gcg writes one record, so it goes with one game.")
    budget = (
        None
        if level == STATIC_LEVEL
        else TurnBudget(seconds=seconds or 1, rollouts=rollouts, threads=threads)
    )
    reviewer = _FileReviewer(lexicon, tiles, board, cache_dir, budget, names_files=many)
    with ExitStack() as opened:
        files = list(find_records(paths, opened))
        if "-" in subjects:
            files.append(RecordFile("-", partial(sys.stdin.buffer.read, MAX_BYTES + 1)))
        games: list[tuple[str, Reviewing]] = [(file.name, partial(reviewer.review, file)) for file in files]
        games += [(each, partial(_review_on_server, each, level, connection)) for each in ids]
        if many:
            _sum_up(games, level, as_json)
        else:
            _show(games[0][1], notes, as_json)


def _show(reviewing: Reviewing, notes: str | None, as_json: bool) -> None:
    with progress_bar() as bar:
        task = bar.add_task("Turns", total=None)
        record, review = reviewing(lambda done, total: bar.update(task, completed=done, total=total))
    if notes:
        with click.open_file(notes, "wb", atomic=notes != "-") as file:
            file.write(format_again(with_notes(record, review)).encode())
    if notes != "-":
        click.echo(msgspec.json.encode(review) if as_json else game_report(review))


def _sum_up(games: Sequence[tuple[str, Reviewing]], level: str, as_json: bool) -> None:
    """One bad file does not cost the others their review."""
    if not games:
        raise invalid("There are no .gcg files there.")
    players: dict[str, PlayerSummary] = {}
    skipped = []
    with progress_bar() as bar:
        whole, part = bar.add_task("Games", total=len(games)), bar.add_task("Turns", total=None)
        for name, reviewing in games:
            try:
                _, review = reviewing(lambda done, total: bar.update(part, completed=done, total=total))
            except (Refusal, OSError) as error:
                skipped.append({"game": name, "error": str(error)})
                _warn(f"{name} is left out. {error}")
            else:
                add_game(players, name, review)
            bar.advance(whole)
    if not (count := len(games) - len(skipped)):
        raise invalid("None of the games could be reviewed.")
    ranked = sorted(players.values(), key=lambda player: -player.games)
    summary = {"games": count, "level": level, "players": ranked, "skipped": skipped}
    click.echo(msgspec.json.encode(summary) if as_json else players_report(count, level, ranked))


def _warn(text: str) -> None:
    click.echo(printable(text), file=sys.stderr)  # which a progress bar replaces, to keep the text above it


@dataclass
class _FileReviewer:
    lexicon: str | None
    tiles: str | None
    board: str | None
    cache_dir: Path
    budget: TurnBudget | None
    names_files: bool
    _missing_lists: set[str] = field(default_factory=set)  # the word lists that have been mentioned

    def review(self, file: RecordFile, report: Report) -> tuple[Record, Review]:
        record, terms = open_record(io.BytesIO(file.read()), self.tiles, self.board)
        words = self.lexicon or match_name(terms.lexicon, SHIPPED_WORD_LISTS) or "english"
        replayed = replay_record(record, replace(terms, lexicon=Path(words).name))
        if not self.lexicon and language_of(terms.tile_set.name) != "english":
            raise invalid(
                f"The game has the {terms.tile_set.name} tiles. Give its words with --lexicon FILE."
            )
        try:
            tiles, board = self.tiles or terms.tile_set.name, self.board or terms.layout.name
            lexicon = TableChooser(words, tiles, board, cache_dir=self.cache_dir).table().lexicon
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None  # it is no fault of this one file
        for remark in replayed.problems + replayed.warnings:
            _warn(f"{file.name}: " * self.names_files + f"Line {remark.line}: {remark.message}")
        if (
            not self.lexicon
            and terms.lexicon.lower() not in ("", words)
            and terms.lexicon not in self._missing_lists
        ):
            self._missing_lists.add(terms.lexicon)
            advice = "Its words are judged by english, unless you give that list with --lexicon FILE."
            _warn(
                f"{'A' if self.names_files else 'The'} game was played with {quoted(terms.lexicon)}. {advice}"
            )
        events = replayed.change.events
        total = sum(map(is_turn, events))
        return record, review_game(events, lexicon, lambda done: report(done, total), self.budget)


def _review_on_server(
    game_id: str, level: str, connection: Connection, report: Report
) -> tuple[Record, Review]:
    client = connection.reader()
    try:
        record = read_gcg(client.call("get_gcg", game_id=game_id))
    except ApiError as error:
        if error.status != 404:
            raise
        raise invalid(f"There is no file {game_id!r}, and no such game at {client.url}.") from None
    client = client if client.token else connection.signed_in()
    job = client.call("create_review", game_id=game_id, level=level)
    while job["status"] not in ("done", "failed"):
        report(job["done"], job["total"])
        job = client.call("get_review", game_id=game_id, level=level, after=job["done"], wait=30)
    if job["status"] == "failed":
        raise click.ClickException("The server could not review that game. Its log says why.")
    return record, msgspec.convert(job, Review)
