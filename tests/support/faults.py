"""A seeded run that keeps games and a tournament going while it breaks everything in turn."""

import random
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import requests

from tests.support.archives import PostgreSQLSlips, SqliteSlips
from tests.support.disk import filled, small_disk
from tests.support.remote import Remote
from tests.support.server import Server, eventually, output
from tripleword.cli.runtime.private_redis import answers, private_redis
from tripleword.rules.history import replay
from tripleword.store.archive.binding import BINDING
from tripleword.store.core.connection import connect
from tripleword.store.games import listings
from tripleword.store.games.filters import GameFilter

# With how often each comes in a long run, where those that take seconds are rarer.
FAULTS = {
    "dropped connections": 60,
    "full disk": 24,
    "redis": 20,
    "web": 12,
    "worker": 16,
    "stall": 1,
    "supervisor": 1,
    "everything": 1,
    "archive replaced by nothing": 20,
    "archive replaced by empty": 20,
    "archive replaced by older": 20,
    "archive crash": 8,
    "start without the archive": 1,
    "adoption": 1,
}
ME = {"players": ["me"]}


class Stubborn(Remote):
    """Repeats a request, under one idempotency key, until it gets an answer other than 503."""

    outages = 0

    def send(self, method, path, headers, content):
        headers = headers | {"Idempotency-Key": secrets.token_hex()}

        def attempt():
            self.sent_at = time.monotonic()
            with suppress(requests.RequestException):
                reply = super(Stubborn, self).send(method, path, headers, content)
                if reply.status != 503:
                    return reply
                assert reply.headers["Retry-After"]
                self.outages += 1
            time.sleep(0.1)
            return None

        return eventually(attempt, 200)


class FaultRun:
    """Each fault comes as soon as a move has been made after the last, so recoveries overlap."""

    def __init__(self, folder, seed, faults, report=lambda run: None, postgresql=None):
        self.postgresql = postgresql
        self.folder, self.chance, self.faults, self.report = folder, random.Random(seed), faults, report
        self.acknowledged = {}  # a game's path, to the plays that its player was told had been made
        self.done = Counter()
        self.recoveries = []  # seconds from the end of each fault to the next acknowledged move
        self.moved_at = 0
        self.stopping = False

    def run(self):
        settings = {"archive_url": self.postgresql.new_database()} if self.postgresql else {}
        with (
            small_disk(self.folder / "data") as can_fill,
            Server(self.folder, **settings) as self.server,
            ThreadPoolExecutor(8) as pool,
        ):
            self.players = [Stubborn.sign_up(self.server.url) for _ in range(5)]
            organiser, alone, *others = self.players
            self._prepare_slips()
            playing = [pool.submit(self._keep_playing, player, {"computer": "greedy"}) for player in others]
            playing.append(pool.submit(self._keep_playing, alone))
            playing.append(pool.submit(self._keep_holding_tournaments, organiser))
            playing.append(pool.submit(self._keep_reading, Stubborn(self.server.url)))
            try:
                for fault in self.faults:
                    if any(each.done() for each in playing):
                        break
                    if {"full disk": can_fill, "archive crash": self.postgresql}.get(fault, True):
                        time.sleep(self.chance.uniform(0, 0.3))
                        self._break(fault)
                        self._await_move(playing)
                        self.done[fault] += 1
                        self.report(self)
            finally:
                self.stopping = True
            for each in playing:
                each.result()
            self._check()
        log = self.server.log.read_text()
        assert "Traceback" not in log, log[max(log.find("Traceback") - 500, 0) :][:6000]
        return self

    def _prepare_slips(self):
        """Keeps a copy of the archive that lacks one game."""
        server, player = self.server, self.players[0]
        if self.postgresql:
            self.slips = PostgreSQLSlips(self.postgresql, server.archive_url)
        else:
            self.slips = SqliteSlips(server.data_dir / "archive.sqlite")
        self.resigned = []
        for number in range(2):
            self.resigned.append(game := player.create(ME))
            player.post(f"{game}/resignations")
            eventually(lambda: player.get("/health")["archive"]["backlog"] == 0)
            if not number:
                self.slips.keep_copy()

    def _await_move(self, playing):
        ended = time.monotonic()
        eventually(lambda: self.moved_at > ended or any(each.done() for each in playing), 120)
        self.recoveries.append(time.monotonic() - ended)

    def _break(self, fault):
        server = self.server
        eventually(lambda: answers(server.redis_url))
        redis = connect(server.redis_url)
        if fault == "dropped connections":
            for kind in ("normal", "pubsub"):
                redis.client_kill_filter(_type=kind)
        elif fault == "full disk":
            with filled(server.data_dir):
                time.sleep(self.chance.uniform(0.05, 0.6))
        elif fault == "stall":  # past every timeout, so Redis then runs commands that were given up on
            process = psutil.Process(redis.info("server")["process_id"])
            process.suspend()
            time.sleep(self.chance.uniform(4.5, 6.5))
            process.resume()
        elif fault.startswith("archive replaced by"):
            with self.slips.replaced_by(fault.split()[-1]):
                self._expect_no_archive()
                time.sleep(self.chance.uniform(0, 0.5))
        elif fault == "archive crash":
            self.postgresql.crash()
        elif fault == "start without the archive":
            server.stop()
            with self.slips.replaced_by("nothing"), server:
                self._expect_no_archive()
            server.start()
        elif fault == "adoption":  # of an archive that Redis has lost its record of
            server.stop()
            with private_redis(server.data_dir):
                connect(server.redis_url).delete(BINDING, "uptime:marks")
                output(
                    "adopt-archive",
                    "--yes",
                    "--data-dir",
                    server.data_dir,
                    "--archive-url",
                    server.archive_url,
                )
            server.start()
        else:
            victims = {
                "redis": lambda: [psutil.Process(redis.info("server")["process_id"])],
                "web": lambda: self.chance.sample(eventually(lambda: server.children("web")), 1),
                "worker": lambda: self.chance.sample(eventually(lambda: server.children("--queue")), 1),
                "supervisor": lambda: [server.process],
                "everything": lambda: [*server.children(), server.process],
            }[fault]()
            for process in victims:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            if server.process in victims:
                server.process.wait()
                starts = server.log.read_text().count("is ready at")
                server.start()  # which what is left of the last run may answer
                eventually(lambda: server.log.read_text().count("is ready at") > starts, 180)

    def _expect_no_archive(self):
        assert requests.get(f"{self.server.url}/v1{self.resigned[-1]}", timeout=60).status_code == 503

    def _keep_reading(self, visitor):
        """No game, however old, is ever said not to exist."""
        while not self.stopping:
            visitor.get(random.choice([*self.resigned, *self.acknowledged]))
            time.sleep(0.2)

    def _keep_playing(self, player, *opponents):
        while not self.stopping:
            game = player.create(ME, *opponents)
            made, view = self.acknowledged.setdefault(game, []), player.get(game)
            while view["status"] == "playing":
                if view["turn"] == 1:
                    view = eventually(lambda game=game, view=view: self._newer(player, game, view), 200)
                    continue
                best = "move" in view["actions"] and player.get(f"{game}/legal-moves?limit=1")["items"]
                # With no `version`, only the idempotency key stands between a retry and a second act.
                view = (
                    player.post(f"{game}/moves", play=best[0]["play"])
                    if best
                    else player.post(f"{game}/passes")
                )
                made.append(best[0]["play"] if best else "-")
                self.moved_at = max(self.moved_at, player.sent_at)
                time.sleep(0.05)

    @staticmethod
    def _newer(player, game, view):
        latest = player.get(f"{game}?after={view['version']}&wait=60")
        return latest if latest["version"] > view["version"] else None

    def _keep_holding_tournaments(self, organiser):
        """Each has one entrant that plays over HTTP, and levels whose games are batched."""
        self.tournaments = []
        while not self.stopping:
            settings = {
                "computers": ["greedy", "scrabbler", "strong"],
                "games_per_pairing": 2,
                "assistance": True,
            }
            made = organiser.post(
                "/tournaments", format="round_robin", clock={"move_seconds": 300}, **settings
            )
            path = f"/tournaments/{made['id']}"
            organiser.post(f"{path}/entrants")
            state = organiser.post(f"{path}/start")
            while state["status"] != "over":
                for game in organiser.get("/me/games?status=playing")["items"]:
                    organiser.play_greedily(f"/games/{game['id']}")
                state = organiser.get(f"{path}?after={state['version']}&wait=1")
            assert (state["games_played"], [each["games"] for each in state["standings"]]) == (12, [6] * 4)
            self.tournaments.append(made["id"])

    def _check(self):
        well = {"status": "ok", "backlog": 0, "stuck": 0}
        eventually(lambda: self.players[0].get("/health")["archive"] == well, 120)
        reader = self.server.service().games
        listed = reader.search(GameFilter(), listings.ALL, None, None, 10**6).items
        stored = reader.load_many(list(map(listings.game_id, listed)))
        assert Counter(game.terms.tournament for game in stored) == Counter(
            {None: len(self.acknowledged) + len(self.resigned)} | dict.fromkeys(self.tournaments, 12)
        )
        for game in stored:
            events = reader.events(game.id)
            assert replay(events) == game
            if f"/games/{game.id}" in self.resigned:
                continue
            assert game.result.reason in ("out", "passes")
            tiles = [*game.board.used(), *(tile for seat in game.seats for tile in seat.rack), *game.unseen]
            assert Counter(tiles) == game.terms.tile_set.counts and len(game.unseen) == game.bag_count
            if not game.terms.tournament:
                turns = [
                    getattr(e, "play", "-") for e in events if e.type in ("move", "pass") and e.seat == 0
                ]
                assert turns == self.acknowledged[f"/games/{game.id}"]
