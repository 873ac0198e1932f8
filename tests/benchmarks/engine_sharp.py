"""`sharp` against `strong` or MAGPIE's static play: its wins, its CPU time, and how true its chances are.

    python -m tests.benchmarks.engine_sharp --lexicon enable1.txt --rules tournament [--peer DIR]

Each bag is played from both seats.
"""

import math
import statistics
import time
from collections import defaultdict
from pathlib import Path

import click

from tests.benchmarks.engine_peer import Magpie
from tripleword.cli.engine_options import with_table
from tripleword.engine.analysis import Analysis, Candidate
from tripleword.engine.levels import LEVELS, Level
from tripleword.engine.selfplay import Match, Report

LATE = 7  # with no more than this in the bag, `sharp` may search


def peer_level(folder, lexicon_name):
    magpie = Magpie(folder, lexicon_name, "-wmp true -s1 equity -r1 best -numplays 1")

    def analyze(lexicon, view, count, budget):
        return Analysis((Candidate(magpie.best_move(view, "generate"), 0, (), 0),))

    return Level("rival", "", analyze)


def show(results, times, outcomes):
    report = Report(tuple(results), 0)
    share = f"{report.wins[0] / len(results):.1%} ± {report.margin(0):.1%}"
    spread = report.mean_scores[0] - report.mean_scores[1]
    times = sorted(1000 * each for each in times[1:])  # the first move loads the network
    print(
        f"{len(results)} games: wins {share}, spread {spread:+.1f}; {statistics.fmean(times):.2f} ms a move, "
        f"99% within {times[math.floor(0.99 * len(times))]:.0f} ms, longest {times[-1]:.0f} ms"
    )
    tenths = (map(statistics.fmean, zip(*outcomes[tenth], strict=True)) for tenth in sorted(outcomes))
    print("  stated, real:", "  ".join(f"{stated:.1%} {real:.1%}" for stated, real in tenths), flush=True)


@click.command(help=__doc__)
@with_table
@click.option("--games", type=click.IntRange(4), default=20_000)
@click.option("--peer", type=click.Path(exists=True, path_type=Path), help="The folder of a built MAGPIE.")
@click.option("--peer-lexicon", default="NWLENABLE", help="What MAGPIE calls the same word list.")
@click.option("--network-only", is_flag=True, help=f"Play as `strong` with {LATE} or fewer in the bag.")
def main(table, games, peer, peer_lexicon, network_only):
    results, times, stated, outcomes = [], [], [], defaultdict(list)

    def timed(lexicon, view, count, budget):
        level = LEVELS["strong" if network_only and view.bag <= LATE else "sharp"]
        start = time.process_time()
        analysis = level.strategy(lexicon, view, count, budget)
        times.append(time.process_time() - start)
        stated.append(analysis.candidates[0].win_chance)
        return analysis

    LEVELS["timed"] = Level("timed", "", timed)
    LEVELS["rival"] = peer_level(peer, peer_lexicon) if peer else LEVELS["strong"]
    match = Match(
        table.lexicon, table.layout, table.options, ("timed", "rival"), seed=2**31
    )  # not trained on
    for number in range(games):
        results.append(match.game(number))
        for chance in filter(None, stated):
            outcomes[min(int(10 * chance), 9)].append((chance, results[-1].wins[0]))
        stated.clear()
        if len(results) % 2000 == 0 or len(results) == games:
            show(results, times, outcomes)


if __name__ == "__main__":
    main()
