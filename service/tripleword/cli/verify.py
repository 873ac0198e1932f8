"""The full package's `tripleword verify`, which also replays hosted bots. The client's checks only draws."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

import click
from msgspec.structs import asdict

from tripleword.engine.table import Table
from tripleword.formats.text import printable
from tripleword.formats.user_files import default_cache_dir
from tripleword.local.replay import replay
from tripleword.local.tables import table_of
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword_client import ApiError, Client, TriplewordError, Turn
from tripleword_client.cli import Connection, connection_options
from tripleword_client.cli.verify import check_draws, does_not_verify, hash_option, say_draws
from tripleword_client.fairness import Unfair
from tripleword_client.models import Event, Game, Seat

_FILE = click.Path(exists=True, dir_okay=False)


@click.command("verify")
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("--tournament", metavar="ID", help="Check each of this tournament's finished games.")
@click.option("--program", "files", type=_FILE, multiple=True, help="A hosted bot's .wasm. Repeat for more.")
@click.option("--lexicon", type=_FILE, help="The word list, if the server does not give it out.")
@hash_option
@connection_options
def command(
    game_id: str | None,
    tournament: str | None,
    files: tuple[str, ...],
    lexicon: str | None,
    published: str | None,
    connection: Connection,
) -> None:
    """Check that a finished game's tiles were drawn fairly, and that its hosted bots played as recorded.

    Every draw is worked out again from the game's seed, and the seed is checked against the hash that
    was published at the start. Each hosted bot whose program is published, or given with --program, plays
    its turns again. The exit status is 0 only if all of it agrees.
    """
    if bool(game_id) == bool(tournament) or (tournament and published):
        raise click.UsageError("Give either a GAME, perhaps with --hash, or --tournament.")
    client = connection.reader()
    with Sandbox(default_cache_dir(), os.cpu_count() or 1) as sandbox:
        replayer = _Replayer(client, sandbox, files, lexicon)
        games = 0
        for each in [game_id] if game_id else _games_of(client, tournament):
            game = client.get_game(each)
            events = client.list_events(game.id)
            if tournament and not any(event.type == "started" for event in events):
                continue
            audit = check_draws(client, game, events, published)
            replayer.replay(game, events)
            games += 1
            if game_id:
                say_draws(client, game, audit, published)
    if tournament:
        click.echo(f"All {games} finished games verify: every draw follows from its game's seed.")
    replayer.report()


def _games_of(client: Client, tournament_id: str | None) -> Iterator[str]:
    lines: Iterator[dict[str, Any]] = client.items(dict, "list_tournament_games", tournament_id=tournament_id)
    return iter(dict.fromkeys(line["game"] for line in lines if line["game"]))


class _Replayer:
    def __init__(self, client: Client, sandbox: Sandbox, files: Sequence[str], lexicon: str | None) -> None:
        self._client, self._sandbox, self._lexicon = client, sandbox, lexicon
        given = {file: Program.from_file(file) for file in files}
        self._programs = {program.digest: program for program in given.values()}
        self._unused = {program.digest: file for file, program in given.items()}
        self._missing: dict[tuple[str, str], str] = {}  # by player and digest
        self._turns = 0

    def replay(self, game: Game, events: Sequence[Event]) -> None:
        programs = {n: found for n, seat in enumerate(game.seats) if (found := self._program(seat))}
        if programs:
            try:
                self._turns += replay(game, events, self._table(game), programs, self._sandbox)
            except Unfair as error:
                raise does_not_verify(game, error) from error

    def report(self) -> None:
        if self._turns:
            click.echo(f"Hosted bots played {self._turns:,} turns again, and every move was the same.")
        for (_, digest), name in self._missing.items():
            if digest not in self._programs:
                said = (
                    f"{name} was NOT played again, as its program is not published. Give it with --program."
                )
                click.echo(printable(said))
        for digest, file in self._unused.items():
            raise click.ClickException(printable(f"{file} played no seat. Its digest is {digest}."))

    def _program(self, seat: Seat) -> Program | None:
        if not (hosted := seat.program):
            return None
        self._unused.pop(hosted.digest, None)
        if hosted.digest not in self._programs and (seat.players[0].id, hosted.digest) not in self._missing:
            try:
                data = self._client.call(
                    "download_program", player_id=seat.players[0].id, number=hosted.version
                )
            except ApiError as error:
                if error.status not in (401, 403, 404):
                    raise
                self._missing[seat.players[0].id, hosted.digest] = f"Version {hosted.version} of {seat.name}"
            else:
                if (program := Program.of(data)).digest != hosted.digest:
                    raise TriplewordError(
                        f"The server gave another program than the one that {seat.name} had."
                    )
                self._programs[hosted.digest] = program
        return self._programs.get(hosted.digest)

    def _table(self, game: Game) -> Table:
        try:
            table = table_of(Turn(**asdict(game), client=self._client), self._lexicon)
        except ApiError as error:
            raise TriplewordError(f"{error} Give the word list {game.lexicon} with --lexicon FILE.") from None
        if table.lexicon.digest != game.lexicon_digest:
            raise TriplewordError(f"That is not the word list {game.lexicon} that the game was played with.")
        return table
