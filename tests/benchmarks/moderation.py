"""Whether the queue of reports and the voiding of a game cost more on a server that holds more.

    python -m tests.benchmarks.moderation [SIZE]

SIZE is the number of open reports, and of entries in the rating history of the cheat's opponent. It is
compared with 200. The app runs in this process, on a real Redis, and the history is in an SQLite archive.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support.backend import Backend
from tests.support.moderation import appoint
from tests.support.server import OPERATOR_TOKEN
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store.accounts import ratings
from tripleword.store.archive import long_lists
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.ids import new_id
from tripleword.store.moderation import reports
from tripleword.tournaments.ratings import GameOutcome, Kind, Opponent, Rating, RatingChange

SMALL, VOIDED, BATCH = 200, 100, 100


def fill(backend, size, cheat, victim):
    """The cheat's games are spread evenly through the victim's."""
    subject = reports.Subject(reports.Kind.PLAYER, (cheat.id,), quote="cheat")
    for start in range(0, size, BATCH):
        transaction = backend.service.transaction()
        for at in range(start, start + BATCH):
            reports.write(
                transaction, None, reports.Report(new_id(), at, victim.id, victim.id, "x" * 500, subject)
            )
            sides = [(victim, cheat)] + [(cheat, victim)] * (at % (size // VOIDED) == 0)
            for own, other in sides:
                change = RatingChange(
                    f"g{at}", at, 1500, 60, 1, GameOutcome.TIE, 400, (Opponent(other.id, ""),)
                )
                ratings.write(transaction, Rating(own.id, "", Kind.PERSON, games=size, ties=size), change)
        transaction.commit()
    while backend.redis.zcard(long_lists.DUE):
        long_lists.move_due(backend.redis, backend.service.archive, backend.service.now())


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def measure(size):
    with tempfile.TemporaryDirectory() as folder, private_redis(Path(folder)):
        stores = {"redis_url": private_url(Path(folder)), "archive_url": sqlite_url(Path(folder) / "archive")}
        backend = Backend(Settings(**stores, rate_limit="off", operator_token=OPERATOR_TOKEN))
        mod, cheat, victim = appoint(backend), backend.player("cheat"), backend.player("victim")
        fill(backend, size, cheat, victim)
        page = median(milliseconds(lambda: mod.get("/reports?limit=100")) for _ in range(9))
        backend.work()
        act = mod.post(f"/players/{cheat.id}/voidings", reason="Engine")
        voiding = milliseconds(backend.work) / VOIDED
        assert mod.get(f"/moderation-log/{act['id']}")["voiding"]["games"] == VOIDED
        assert ratings.load(backend.redis, victim.id).games == size - VOIDED
        backend.service.changes.close()
        return page, voiding


if __name__ == "__main__":
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    for name, small, large in zip(
        ("a page of 100 reports", "voiding one game"), measure(SMALL), measure(size), strict=True
    ):
        print(f"{name}: {small:.1f} ms with {SMALL}, {large:.1f} ms with {size:,}, {large / small:.2f} times")
