"""The speed of tournaments, and the honesty of their statistics: python -m tests.benchmarks.tournaments"""

import os
import random
import tempfile
import time
from statistics import median

import click
import requests

from tests.support.server import Server
from tests.tournaments.simulation import (
    by_strength,
    coverage,
    deal_ladder,
    field_of,
    ladder_coverage,
    ladder_of,
    play_round,
    verdicts,
)
from tripleword.rules.history import replay
from tripleword.store.archive.binding import Archive
from tripleword.store.core.connection import connect
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournament_archiving, tournament_games, tournaments
from tripleword.tournaments import director, results, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.sprt import Sprt
from tripleword_client import Client


def cpu_seconds(server):
    return sum(sum(child.cpu_times()[:2]) for child in server.children())


def run_tournament(client, **settings):
    made = client.call("create_tournament", **{"format": "round_robin"} | settings)
    tournament = client.call("start_tournament", tournament_id=made["id"])
    while tournament["status"] == "running":
        time.sleep(0.05)
        tournament = client.call(
            "get_tournament", tournament_id=made["id"], after=tournament["version"], wait=30
        )
    return tournament


def queue():
    """Games between static levels through the queue, with one bulk worker; then reading the standings."""
    levels = ["scrabbler", "greedy", "strong", "greedy", "strong"]
    with tempfile.TemporaryDirectory() as folder, Server(folder, search_workers=1, rate_limit="on") as server:
        client = Client(server.url)
        client.create_player("benchmark")
        small = run_tournament(client, computers=levels, games_per_pairing=1)
        started, cpu = time.perf_counter(), cpu_seconds(server)
        large = run_tournament(client, computers=levels, games_per_pairing=100)
        seconds, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
        count = large["games_played"]
        print(f"{count} games: {count / seconds:.1f} a second, {1000 * cpu / count:.1f} ms of CPU each")

        games = server.service().games
        ids = {
            line["game"] for line in client.items(dict, "list_tournament_games", tournament_id=large["id"])
        }
        print(f"{sum(replay(games.events(each)) == games.load(each) for each in ids)} replay")

        time_reads(server, times := {small["id"]: [], large["id"]: []})
        few, many = map(median, times.values())
        print(f"standings after {count} games: {1000 * many:.2f} ms, {many / few:.2f}x the time after 10")

        started = time.perf_counter()
        size = len(client.call("export_records", tournament_id=large["id"]))
        print(f"zip of {count} games: {size / 1e6:.2f} MB in {time.perf_counter() - started:.1f} s")

        started, cpu = time.perf_counter(), cpu_seconds(server)
        swiss = run_tournament(
            client, format="swiss", computers=["greedy"] * 1000, rounds=2, games_per_pairing=1
        )
        seconds, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
        print(f"Swiss of 1,000: {swiss['games_played']} games in {seconds:.1f} s, and {cpu:.1f} s of CPU")


def grow_ladder(redis, tournament_id, count):
    """Gives 30 players and 3 levels so many results, by dice. Returns the CPU time of one more step."""
    rng, levels = random.Random(0), {"casual": 884, "greedy": 1500, "strong": 1657}
    tournament, progress = tournaments.load(redis, tournament_id), ladder_of(30, **levels)
    decide = by_strength(rng, [*levels.values(), *(rng.gauss(1450, 250) for _ in range(30))])
    while progress.games_played < count:
        lines = []
        for fixture in deal_ladder(progress, at_once=32 if count > 1000 else 2):
            del progress.playing[fixture.id]
            outcome = decide(*progress.seeds(fixture), fixture)
            lines.append(results.record(tournament.plan, progress, "k3VqT7mXa9", fixture, outcome))
        standings.estimate_strengths(tournament.plan, progress)
        transaction = Transaction(redis)
        tournament_games.add(transaction, tournament, lines)
        tournament = tournaments.write(transaction, tournament, tournament, progress)
        transaction.commit()
    started = time.process_time()
    _, progress = tournament_archiving.with_progress(redis, Archive(redis, ""), tournament_id)
    standings.estimate_strengths(tournament.plan, progress)
    deal_ladder(progress)
    return time.process_time() - started


def ladder():
    """What a ladder costs as its games mount up, and whether its intervals are honest."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        client, redis, times = Client(server.url), connect(server.redis_url), {}
        client.create_player("benchmark")
        for count in (100, 10_000, 100_000):
            made = client.call("create_tournament", format="ladder")["id"]
            pairing, times[made] = grow_ladder(redis, made, count), []
            size = sum(
                redis.memory_usage(key, samples=0) for key in redis.scan_iter(f"tournament:{{{made}}}*")
            )
            print(
                f"{count:,} games: {size / 1e6:.2f} MB; rating and pairing all takes {1000 * pairing:.1f} ms"
            )
        time_reads(server, times)
        few, _, many = map(median, times.values())
        print(f"standings after 100,000 games: {1000 * many:.2f} ms, {many / few:.2f}x the time after 100")
    for steps in (5, 50):
        print(f"coverage after {4 * steps} games each: {ladder_coverage(10, steps, 60):.1%}")


def time_reads(server, times):
    """Reads each tournament in turn, so that all meet the same load."""
    session = requests.Session()
    for _ in range(300):
        for tournament_id, taken in times.items():
            started = time.perf_counter()
            session.get(f"{server.url}/v1/tournaments/{tournament_id}").raise_for_status()
            taken.append(time.perf_counter() - started)


def swiss():
    """Pairing 1,001 entrants, round after round."""
    rng, plan, progress = (
        random.Random(0),
        Plan(format=Format.SWISS, rounds=30, games_per_pairing=1),
        field_of(1001),
    )
    decide, times = by_strength(rng, [rng.gauss(0, 150) for _ in progress.entrants]), []
    for _ in range(plan.rounds):
        started = time.process_time()
        director.open_round(plan, progress)
        times.append(time.process_time() - started)
        play_round(plan, progress, decide)
    pairs = [frozenset((each.first, each.second)) for each in progress.pairings]
    print(f"pairing a round: median {median(times):.2f} s, slowest {max(times):.2f} s of CPU")
    print(f"rematches or second byes in {plan.rounds} rounds: {len(pairs) - len(set(pairs))}")
    started = time.process_time()
    standings.estimate_strengths(plan, progress)
    print(f"Elo for the field: {time.process_time() - started:.2f} s of CPU")


def statistics():
    """How often the 95% interval covers the truth, and how often the SPRT errs."""
    print("coverage, where true strengths have a standard deviation of 50, 120, 250 and 400 Elo")
    for name, plan, count, trials in [
        ("match of 100 games", Plan(format=Format.GAUNTLET, games_per_pairing=100), 2, 2000),
        ("round robin, 8 x 4 games", Plan(format=Format.ROUND_ROBIN, games_per_pairing=4), 8, 500),
        ("gauntlet, 5 x 20 games", Plan(format=Format.GAUNTLET, games_per_pairing=20), 6, 600),
        ("Swiss, 24 x 7 rounds x 2", Plan(format=Format.SWISS, rounds=7), 24, 150),
        ("knockout, 16 x 2 games", Plan(format=Format.KNOCKOUT), 16, 250),
    ]:
        print(
            f"  {name:28}",
            *(f"{coverage(plan, count, spread, trials):7.1%}" for spread in (50, 120, 250, 400)),
        )
    sprt = Sprt(elo0=0, elo1=40)
    for name, shared_luck in [("plain", 0), ("mirrored", 0.3)]:
        (alarms, length), (hits, _) = (verdicts(sprt, lead, shared_luck, 2000) for lead in (0, 40))
        print(f"SPRT 0 v 40, {name}: false H1 {alarms:.1%}, false H0 {1 - hits:.1%}, {length:.0f} games")


PARTS = {part.__name__: part for part in (queue, ladder, swiss, statistics)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    for part in parts or PARTS:
        PARTS[part]()
    print(f"load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
