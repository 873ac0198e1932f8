"""`tripleword analyze`: a level's best moves in a position."""

from collections.abc import Iterable, Iterator
from typing import Any

import click
import msgspec
from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from tripleword.cli.engine_options import positions, search_options, with_chooser
from tripleword.engine.analysis import COMPARING_LEVELS, Controls, Possibility
from tripleword.engine.levels import LEVELS, Analysis, Candidate
from tripleword.engine.table import TableChooser
from tripleword.formats.notation import write_move, write_tiles
from tripleword.formats.own_moves import parse_own_move
from tripleword.rules.board import Board
from tripleword.rules.moves import Play
from tripleword.rules.seat_view import SeatView

_PREMIUMS = {
    ".": ("·", "dim"),
    "d": ("'", "cyan"),
    "t": ('"', "blue"),
    "q": ("^", "green"),
    "D": ("-", "magenta"),
    "T": ("=", "red"),
    "Q": ("~", "yellow"),
}


@click.command("analyze")
@with_chooser
@search_options(default_level="strong")
@click.option(
    "--also", metavar="MOVE", multiple=True, help="A move for strong or expert to list, whatever its rank."
)
@click.option("--json", "as_json", is_flag=True, help="Write one line of JSON for each position.")
def command(chooser: TableChooser, level: str, also: tuple[str, ...], as_json: bool, **budget: Any) -> None:
    """Show the best moves in a position.

    Reads one CGP position a line from standard input. Its opcodes, such as `lex common;`, stand in for the
    options that are not given.
    """
    console = Console(highlight=False, markup=False)
    if also and level not in COMPARING_LEVELS:
        raise click.UsageError(f"--also needs --level {' or '.join(COMPARING_LEVELS)}.")
    for lexicon, view in positions(chooser):
        controls = Controls(also=tuple(dict.fromkeys(parse_own_move(each, view) for each in also)))
        analysis = LEVELS[level].analyze(lexicon, view, controls=controls, **budget)
        if as_json:
            click.echo(msgspec.json.encode(_as_json(analysis, view.board)))
        else:
            console.print(_board(view, analysis.candidates[0]), _candidates(analysis, view.board), sep="")


def _line(candidate: Candidate, board: Board) -> list[str]:
    return [write_move(*step) for step in board.along(candidate.line)]


def _possibilities(each_of: Iterable[Possibility]) -> list[dict[str, object]]:
    return [{"tiles": write_tiles(each.tiles), "probability": round(each.probability, 6)} for each in each_of]


def _candidate_json(candidate: Candidate, board: Board) -> dict[str, object]:
    fields: dict[str, object] = {
        "move": write_move(candidate.move, board),
        "score": candidate.score,
        "leave": write_tiles(candidate.leave),
        "equity": candidate.equity,
        "win_chance": candidate.win_chance,
        "line": _line(candidate, board),
    }
    if candidate.win_error is not None:
        for name in ("iterations", "equity_error", "win_error", "gap_error"):
            fields[name] = getattr(candidate, name)
    if draws := candidate.draws:
        results = {name: _possibilities(getattr(draws, name)) for name in ("wins", "ties", "losses")}
        fields["draws"] = {**results, "proved": draws.proved}
    return fields


def _as_json(analysis: Analysis, board: Board) -> dict[str, object]:
    candidates = [_candidate_json(candidate, board) for candidate in analysis.candidates]
    fields = dict(candidates[0])
    if analysis.spread_gain is not None:
        fields["spread_gain"] = analysis.spread_gain
    if analysis.spread_gain is not None or analysis.candidates[0].draws:
        fields["exact"] = analysis.exact
    if analysis.nodes:
        fields |= {"depth": analysis.depth, "nodes": analysis.nodes}
    if analysis.inferred:
        fields["inferred"] = _possibilities(analysis.inferred)
    return {**fields, "candidates": candidates}


def _notes(analysis: Analysis) -> Iterator[str]:
    if analysis.spread_gain is not None:
        yield f"Spread gain {analysis.spread_gain:+}, {'exact' if analysis.exact else 'not proved'}"
    if draws := analysis.candidates[0].draws:
        for verb, each_of in (("Wins", draws.wins), ("Ties", draws.ties), ("Loses", draws.losses)):
            if each_of:
                yield f"{verb} if the bag holds {' '.join(write_tiles(each.tiles) for each in each_of)}"
        if analysis.exact:
            yield "Proved, and no move wins more often"
        else:
            yield "Proved for this move, and no better one was found" if draws.proved else "Not proved"
    if analysis.inferred:
        leaves = (f"{write_tiles(each.tiles)} {each.probability:.1%}" for each in analysis.inferred[:5])
        yield f"They may have kept {', '.join(leaves)}"


def _board(view: SeatView, best: Candidate) -> Text:
    """The position, with the best play on it."""
    after = view.board.place(best.move.tiles) if isinstance(best.move, Play) else view.board
    width = max(map(len, (*after.squares, "A"))) + 1
    text = Text("  " + "".join(chr(ord("A") + col).rjust(width) for col in range(after.size)) + "\n")
    for row, tiles in enumerate(after.rows):
        text.append(f"{row + 1:2}")
        for col, tile in enumerate(tiles):
            mark, style = _PREMIUMS[view.layout.rows[row][col]]
            if tile:
                mark, style = tile, "bold" if view.board.at(row, col) else "bold black on yellow"
            text.append(" " * (width - len(mark))).append(mark, style)
        text.append("\n")
    scores = " to ".join(map(str, view.scores))
    return text.append(f"\nRack {write_tiles(view.rack)}, score {scores}, {view.bag} in the bag")


def _candidates(analysis: Analysis, board: Board) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, caption_justify="left")
    chances = any(candidate.win_chance is not None for candidate in analysis.candidates)
    lines = any(len(candidate.line) > 1 for candidate in analysis.candidates)
    for heading in ["Move", "Score", "Leave", "Equity", *["Wins"] * chances, *["Then"] * lines]:
        grid.add_column(heading, justify="right" if heading in ("Score", "Equity", "Wins") else "left")
    for each in analysis.candidates:
        cells = [write_move(each.move, board), str(each.score), write_tiles(each.leave), f"{each.equity:.1f}"]
        cells += ["" if each.win_chance is None else f"{each.win_chance:.1%}"] * chances
        grid.add_row(*map(Text, cells + [", ".join(_line(each, board)[1:])] * lines))
    grid.caption = Text("\n".join(_notes(analysis)), style="table.caption") or None
    return grid
