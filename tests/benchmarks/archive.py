"""What the archive saves and what it costs: python -m tests.benchmarks.archive [PART]..."""

import os
import random
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import click
import requests
import sqlalchemy as sa
from msgspec.structs import replace

from tests.benchmarks.tournaments import cpu_seconds, run_tournament
from tests.support.postgresql import PostgreSQL
from tests.support.remote import Remote
from tests.support.server import Server, eventually
from tripleword.app.games import computers, saving
from tripleword.app.games.lobby import computer_seat
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.rules import seating
from tripleword.rules.clock import DAY, SECOND
from tripleword.rules.history import Change, replay
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.store.accounts import players
from tripleword.store.archive import tables
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.ids import new_id
from tripleword.store.games import listings
from tripleword_client import Client

LEVELS = ["scrabbler", "greedy", "strong", "greedy", "strong"]
BOT = Player("bot", "bot", True)


@contextmanager
def serving(kind, **settings):
    """A server of its own, on a Redis of its own, with that kind of archive."""
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), ""
        stack.enter_context(private_redis(folder / "redis"))
        if kind == "postgresql":
            url = stack.enter_context(PostgreSQL()).new_database()
        elif kind == "sqlite":
            url = sqlite_url(folder / "archive.sqlite")
        yield stack.enter_context(
            Server(folder, redis_url=private_url(folder / "redis"), archive_url=url, **settings)
        )


def wait_until_moved(server):
    redis = server.service().redis
    due = ["games:finished", "archive:lists", "archive:tournaments"] if server.archive_url else []
    eventually(lambda: not redis.exists(*due, "owed:quick", "owed:bulk"), 3600)


def store_games(server, count):
    """A bot's whole games against 50 players and a level, a second apart. They share the moves of 40."""
    service, chance, ada = server.service(), random.Random(0), Remote.sign_up(server.url)
    terms = service.games.load(ada.create({}, {}).removeprefix("/games/")).terms
    seats, start = [computer_seat("strong")] * 2, service.now() - DAY
    dealt = (seating.create(replace(terms, seed=str(seed)), seats, start) for seed in range(40))
    played = [computers.play_out(service, each).events for each in dealt]
    people = [BOT, *(Player(f"player{number}", f"player {number}") for number in range(50))]
    bot, *others = (Seat(SeatKind.RESERVED, players=(each,), taken=True) for each in people)
    for first in range(0, count, 100):
        transaction = service.transaction()
        for each in people:
            players.add(transaction, each)
        for number in range(first, first + 100):
            created, started, *rest = chance.choice(played)
            rated, opponent = chance.random() < 0.1, chance.choice([*others, *seats * 10])
            own = {"lexicon": "common"} if chance.random() < 0.02 else {}
            created = replace(created, terms=replace(terms, id=new_id(), **own), seats=(bot, opponent))
            events = (created, replace(started, rated=rated, assistance=False), *rest)
            events = tuple(replace(event, at=start + number * SECOND) for event in events)
            saving.stage(service, transaction, None, Change(replay(events), events[0].at, events))
        transaction.commit()
    wait_until_moved(server)


def memory(kind, games=3000):
    """Redis's memory for each finished game: first 3,000 of players, then those of a tournament."""
    for each in (kind, "none"):
        with serving(each) as server:
            client, redis = Client(server.url), server.service().redis
            client.create_player("benchmark")

            def used(server=server, redis=redis):
                wait_until_moved(server)
                info = redis.info("memory")  # less the buffers of connections and of the log
                return info["used_memory"] - info["mem_clients_normal"] - info["mem_not_counted_for_evict"]

            store_games(server, 100)
            run_tournament(client, computers=LEVELS, games_per_pairing=2)
            first, [mover] = used(), server.children("--queue=bulk")
            cpu = sum(mover.cpu_times()[:2])
            store_games(server, 3000)
            second = used()
            print(f"archive {each}: {(second - first) / 3000:,.0f} bytes a game")
            if each == kind:
                print(f"moving one takes {(sum(mover.cpu_times()[:2]) - cpu) / 3:.1f} ms of the worker's CPU")
                run_tournament(client, computers=LEVELS, games_per_pairing=games // 10)
                print(f"archive {each}: {(used() - second) / games:,.0f} bytes a game of a tournament")


def tournament(kind, games=500):
    """Seven tournaments of static levels on one bulk worker, in turns with no archive and with one."""
    with serving("none", rate_limit="on") as without, serving(kind, rate_limit="on") as with_one:
        rates, costs = {without: [], with_one: []}, {without: [], with_one: []}
        for turn in range(8):
            for server in (without, with_one)[:: (-1) ** turn]:
                client = Client(server.url)
                client.create_player("benchmark")
                started, cpu = time.perf_counter(), cpu_seconds(server)
                count = run_tournament(client, computers=LEVELS, games_per_pairing=games // 10 if turn else 1)
                seconds = time.perf_counter() - started
                wait_until_moved(server)
                if turn:  # the first warms them up
                    rates[server].append(count["games_played"] / seconds)
                    costs[server].append(1000 * (cpu_seconds(server) - cpu) / count["games_played"])
        for name, figures in (("games a second", rates), ("ms of CPU a game, until it has moved", costs)):
            ratio = median(new / old for old, new in zip(*figures.values(), strict=True))
            old, new = map(median, figures.values())
            print(f"{name}: {old:.1f} with no archive, {new:.1f} with {kind}: {ratio:.2f}x")


def grow(server, count):
    """Stores 1,000 games, and copies them and their places in lists into the past, under other ids."""
    store_games(server, 1000)
    archive, games, listed = server.service().archive, tables.games, tables.listings
    stamp, copies = int(listings.time_prefix(server.service().now() - DAY)[:5], 16), range(1, count // 1000)
    for start in range(0, len(copies), 50):
        # The first five digits of a stamp count periods of 4.7 hours.
        each = sa.union_all(
            *(
                sa.select(sa.literal(f"{stamp - back:05x}").label("period"))
                for back in copies[start : start + 50]
            )
        ).subquery()
        entry = each.c.period + sa.func.substr(listed.c.entry, 6) + each.c.period
        for table, is_original, changes in (
            (games, games.c.ended_at > 0, {"id": games.c.id + each.c.period, "ended_at": sa.literal(0)}),
            (listed, listed.c.entry > f"{stamp:05x}", {"entry": entry}),
        ):
            rows = sa.select(*(changes.get(column.name, column) for column in table.c)).where(is_original)
            insert = table.insert().from_select(table.c.keys(), rows.select_from(table.join(each, sa.true())))
            archive.write(lambda connection, _, insert=insert: connection.execute(insert))
    if server.archive_url.startswith("postgresql"):  # as autovacuum would, within a minute
        archive.write(lambda connection, _: connection.exec_driver_sql("ANALYZE"))


def history(kind, games=1_000_000):
    """Pages of 20 from an archive of 10,000 games and from a larger one, in turns. Then an export."""
    with serving(kind) as small, serving(kind) as large:
        grow(small, 10_000), grow(large, games)
        session = requests.Session()

        def middle(server):
            periods = (games if server is large else 10_000) // 2000
            return time.strftime(
                "%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - (DAY + periods * 16**6) / 1000)
            )

        for path in (
            "games?player=bot&opponent=computer:strong&outcome=loss",
            "games?player=bot&opponent=player7",
            "games?player=bot&outcome=win&until={}",
            "games?lexicon=common",
            "games?player=bot&rated=true&outcome=win",
            "games?tournament=none",
            "games?player=bot&outcome=win&lexicon=none",
            "players/bot/record",
        ):
            times, lengths = {small: [], large: []}, []
            for _ in range(60):
                for server, taken in times.items():
                    query = path.format(middle(server)) + "&limit=20" * ("?" in path)
                    started = time.perf_counter()
                    (reply := session.get(f"{server.url}/v1/{query}")).raise_for_status()
                    taken.append(1000 * (time.perf_counter() - started))
                    lengths.append(len(reply.json().get("items", ())))
            few, many = map(median, times.values())
            print(f"{path:56} {lengths[-2:]} items: {few:.1f} and {many:.1f} ms, {many / few:.2f}x")
        export(small)
        if kind == "sqlite":
            size = (large.log.parent / "archive.sqlite").stat().st_size
            print(f"the archive takes {size / games / 1000:.1f} KB a game")


def export(server):
    web, sizes = server.children("web"), []
    started, cpu = time.perf_counter(), cpu_seconds(server)
    for count, _ in enumerate(Client(server.url).export_games("bot"), 1):
        if count in (1000, 10_000):
            sizes.append(max(each.memory_info().rss for each in web) / 1e6)
    rate, cpu = count / (time.perf_counter() - started), 1000 * (cpu_seconds(server) - cpu) / count
    print(f"export: {rate:.0f} games a second, {cpu:.2f} ms of CPU each")
    print("its web process: {:.0f} MB after 1,000 games, {:.0f} MB after 10,000".format(*sizes))


PARTS = {part.__name__: part for part in (memory, tournament, history)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--kind", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
@click.option("--games", type=int, help="In a tournament, or in the larger archive, at 6 KB of disk each.")
def main(parts, kind, games):
    for part in parts or PARTS:
        PARTS[part](kind, *[games] * bool(games))
    print(f"load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
