"""`tripleword puzzle`."""

import sys

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.client import Client
from tripleword_client.errors import ApiError
from tripleword_client.models import Attempt, Puzzle
from tripleword_client.printable import printable
from tripleword_client.terminal.drawing import (
    draw_board,
    draw_rack,
    line,
    plain_key,
    print_lines,
    uses_colour,
)
from tripleword_client.terminal.entry import Unplayable, only_placement, read_entry
from tripleword_client.terminal.narration import attempt_lines, unseen_in_puzzle

_HOW = "Type a play, such as 8d quiz across or d8 quiz down. Type show to give up, or quit."


@click.command("puzzle")
@click.argument("puzzle_id", required=False)
@click.option("--daily", is_flag=True, help="Today's puzzle, which is the same for everybody.")
@click.option("--theme", metavar="THEME", help="Only those of a theme, such as bingo or endgame.")
@click.option("--lexicon", metavar="NAME", help="The dictionary.")
@connection_options
def command(
    puzzle_id: str | None, daily: bool, theme: str | None, lexicon: str | None, connection: Connection
) -> None:
    """Solve puzzles near your rating, one after another."""
    if sum(map(bool, (puzzle_id, daily, theme))) > 1:
        raise click.UsageError("Choose one of PUZZLE_ID, --daily and --theme.")
    client = connection.signed_in()
    if puzzle_id or daily:
        _solve(
            client, client.get_puzzle(puzzle_id) if puzzle_id else client.get_daily_puzzle(lexicon=lexicon)
        )
        return
    while _solve(client, client.get_next_puzzle(lexicon=lexicon, theme=theme)):
        if _ask("Press Enter for the next, or type quit.") is None:
            return


def _solve(client: Client, puzzle: Puzzle) -> bool:
    """False if the player left without trying it."""
    _draw(puzzle)
    while (typed := _ask("Your play:")) is not None:
        try:
            attempt = _attempt(client, puzzle, typed)
        except (Unplayable, ApiError) as error:
            if isinstance(error, ApiError) and error.status != 422:
                raise
            click.echo(printable(str(error)))
        else:
            click.echo("\n".join(map(printable, attempt_lines(attempt))))
            return True
    return False


def _attempt(client: Client, puzzle: Puzzle, typed: str) -> Attempt:
    if typed.lower() == "show":
        return client.attempt_puzzle(puzzle, "-")
    if not (entry := read_entry(typed)):
        raise Unplayable(_HOW)
    return client.attempt_puzzle(puzzle, only_placement(entry, puzzle, puzzle.rack))


def _draw(puzzle: Puzzle) -> None:
    colour = uses_colour()
    scores = f"The score is {' to '.join(map(str, puzzle.scores))}, with {puzzle.bag} in the bag."
    notes = [
        scores,
        *unseen_in_puzzle(puzzle),
        f"{puzzle.goal} (Puzzle {puzzle.id}, rated {puzzle.rating})",
        _HOW,
    ]
    key = [] if colour else [line(plain_key(puzzle))]
    print_lines(
        [*draw_board(puzzle, colour), *key, draw_rack(puzzle, puzzle.rack, colour), *map(line, notes)], colour
    )


def _ask(prompt: str) -> str | None:
    """None if the player leaves."""
    click.echo(f"{prompt} ", nl=False)
    typed = sys.stdin.readline()
    return None if not typed or typed.strip().lower() in ("q", "quit", "exit") else typed.strip()
