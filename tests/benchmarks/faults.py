"""The long fault run: python -m tests.benchmarks.faults [FAULTS [SEED]]"""

import random
import sys
import tempfile
from pathlib import Path

from tests.support.faults import FAULTS, FaultRun


def main(count=35, seed=1):
    faults = [FAULTS[number % len(FAULTS)] for number in range(count)]
    random.Random(seed).shuffle(faults)
    with tempfile.TemporaryDirectory() as folder:
        run = FaultRun(Path(folder), seed, faults).run()
    actions = sum(map(len, run.acknowledged.values()))
    print(f"{count} faults, {len(run.acknowledged)} games, {len(run.tournaments)} tournaments")
    refused = sum(player.outages for player in run.players)
    print(f"{actions} acknowledged actions, each there once; {refused} replies of 503")
    print(f"longest wait for a computer's turn after a fault: {run.longest_pause():.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
