"""The long fault run: python -m tests.benchmarks.faults sqlite|postgresql [FAULTS [SEED]]

Filling a disk takes root, to mount a small one.
The run fails if an action is lost or doubled, or a game sticks.
SIGTERM ends it early, with the same checks.
"""

import random
import signal
import statistics
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from tests.support.faults import FAULTS, FaultRun
from tests.support.postgresql import PostgreSQL


def main(archive, count=1500, seed=1):
    kinds = {
        name: weight for name, weight in FAULTS.items() if archive != "sqlite" or name != "archive crash"
    }
    faults, started = random.Random(seed).choices(list(kinds), kinds.values(), k=count), time.monotonic()

    signal.signal(signal.SIGTERM, lambda *_: faults.clear())

    def report(run):
        if run.done.total() % 50 == 0:
            print(f"{run.done.total()} faults in {time.monotonic() - started:.0f} s", file=sys.stderr)

    folder = Path(tempfile.mkdtemp(prefix="tripleword-faults-"))
    print(f"The service's log is {folder / 'serve.log'}", file=sys.stderr)
    with nullcontext() if archive == "sqlite" else PostgreSQL("synchronous_commit=off") as postgresql:
        run = FaultRun(folder, seed, faults, report, postgresql).run()
    print(f"{run.done.total()} faults:", ", ".join(f"{run.done[kind]} {kind}" for kind in FAULTS))
    print(f"{len(run.acknowledged)} games and {len(run.tournaments)} tournaments, all finished")
    actions = sum(map(len, run.acknowledged.values()))
    refused = sum(player.outages for player in run.players)
    print(f"{actions} acknowledged actions, each there once; {refused} replies of 503")
    median, longest = statistics.median(run.recoveries), max(run.recoveries)
    print(f"from the end of a fault to the next move: {median:.1f} s at the median, {longest:.1f} s at most")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
