"""Replacing the name of a player who has many games.

    python -m tests.benchmarks.renaming [GAMES] [sqlite|postgresql]

The games are two passes long, so that they can be stored quickly. While the worker rewrites them, a reader
keeps polling. Nothing can have held the web process for longer than that reader's slowest reply.
"""

import sys
import time
import zlib
from statistics import median

import requests
from msgspec.structs import replace

from tests.benchmarks.archive import serving, wait_until_moved
from tests.support.remote import Remote
from tripleword.rules.history import replay
from tripleword.store.archive import games as archived
from tripleword.store.core.ids import new_id
from tripleword.store.games import games

LIMIT_MS = 100


def store_games(server, ada, count):
    """Copies of one game, written straight to the archive. Returns the path of the oldest."""
    bo, service = Remote.sign_up(server.url, "bo"), server.service()
    game = ada.create({"players": ["me"]}, {"players": [bo.id]})
    turn = bo.post(f"{game}/seats")["turn"]
    for seat in (turn, 1 - turn):
        (ada, bo)[seat].post(f"{game}/passes")
    bo.post(f"{game}/resignations")
    wait_until_moved(server)
    created, *rest = service.games.events(game.removeprefix("/games/"))

    def copy(age):
        events = [replace(created, at=created.at - age, terms=replace(created.terms, id=new_id())), *rest]
        state = zlib.compress(games.pack(replay(events)))
        return archived.StoredGame(events[0].terms.id, "", 0, {}, state, games.pack_events(events))

    for first in range(1, count, 1000):
        batch = list(map(copy, range(first, min(first + 1000, count))))
        service.archive.write(lambda connection, number, batch=batch: archived.put(connection, number, batch))
    return f"/games/{batch[-1].id}"


def timed(work):
    started = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - started), result


def main(count=40_000, kind="sqlite"):
    with serving(kind) as server, requests.Session() as session:
        ada, operator = Remote.sign_up(server.url), Remote(server.url, token=server.operator_token)
        oldest, waiting = (
            store_games(server, ada, int(count)),
            Remote.sign_up(server.url, "cy").create({}, {}),
        )

        def poll():
            time.sleep(0.005)
            return timed(lambda: session.get(f"{server.url}/v1{waiting}").raise_for_status())[0]

        def rename(player, name):
            return operator.call(
                "PUT", f"/players/{player.id}/name", {"name": name, "reason": "A test"}
            ).expect(200)

        newcomer = Remote.sign_up(server.url)
        few = min(timed(lambda name=name: rename(newcomer, name))[0] for name in "abc")
        before, started = [poll() for _ in range(300)][1:], time.perf_counter()
        request, _ = timed(lambda: rename(ada, "new"))
        during, redis = [poll()], server.service().redis
        while redis.exists(f"player:{{{ada.id}}}:renaming"):
            during.append(poll())
        seconds = time.perf_counter() - started
        assert ada.get(oldest)["seats"][0]["players"][0]["name"] == "new"
    print(f"the request: {request:.0f} ms with {int(count):,} games, and {few:.0f} ms with none")
    for name, times in (("before", before), ("meanwhile", during)):
        print(f"a poll {name}: {median(times):.1f} ms at the median, and {max(times):.0f} ms at most")
    print(f"every game is rewritten after {seconds:.1f} s: {1000 * seconds / int(count):.2f} ms a game")
    sys.exit("The web process may have been held too long." if max(request, *during) > LIMIT_MS else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
