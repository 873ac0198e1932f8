"""The `info` lines that report a search."""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version

from tripleword.cli.siu.go import Mode
from tripleword.engine.analysis import Analysis, Candidate, Possibility
from tripleword.engine.table import Table
from tripleword.formats.dotted_moves import write_dotted
from tripleword.formats.notation import write_tiles
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import Tiles

NAME = "Tripleword"


@cache
def release() -> str:
    return version("tripleword")


def provenance(table: Table) -> str:
    """The values are named by their checksum, so that two trainings are never taken for one."""
    leaves = f"{zlib.crc32(table.lexicon.table.tobytes()):08x}"
    lexicon = "_".join(table.lexicon_name.split())
    return (
        f"info string provenance engine={NAME}/{release()} leaves={leaves} "
        f"winpct={NAME.lower()}-{release()} lexicon={lexicon}"
    )


def result_lines(search: Mode, view: SeatView, analysis: Analysis) -> Iterator[str]:
    """The best move comes first. An endgame has a line for the best alone."""
    if search is Mode.ENDGAME:
        best = analysis.candidates[0]
        spread = view.scores[0] - view.scores[1] + round(best.equity)
        line = " ".join(write_dotted(*step) for step in view.board.along(best.line or (best.move,)))
        yield f"info endgame depth {analysis.depth} score spread {spread:+} pv {line}"
        return
    for each in analysis.candidates:
        move = write_dotted(each.move, view.board)
        if search is Mode.GEN or each.win_chance is None:
            yield f"info gen move {move} score {each.score} eq {each.equity:.2f} leave {_tiles(each.leave)}"
        elif search is Mode.PEG and (draws := each.draws):
            wins, ties, losses = map(_draws, (draws.wins, draws.ties, draws.losses))
            yield f"info peg move {move} w:{wins} d:{ties} l:{losses}"
        else:
            yield f"info sim move {move} {_estimates(each, each.win_chance)}"


def inference_lines(leaves: Iterable[Possibility]) -> Iterator[str]:
    for each in leaves:
        yield f"info infer leave {_tiles(each.tiles)} prob {each.probability:.6f}"


def _estimates(each: Candidate, chance: float) -> str:
    return (
        f"wp {100 * chance:.2f} wpse {100 * (each.win_error or 0):.2f} "
        f"eq {each.equity:.2f} eqse {each.equity_error or 0:.2f} iters {each.iterations}"
    )


def _draws(draws: Iterable[Possibility]) -> str:
    return "|".join(write_tiles(each.tiles) for each in draws)


def _tiles(tiles: Tiles) -> str:
    return write_tiles(tiles) or "-"
