"""How long the worst requests within the limits hold a web process.

    python -m tests.benchmarks.worst_requests [GROUP]

The groups are pages, parsing, words, legal_moves, long_game, study, lists and tournament.

The app runs in this process, on a real Redis. A hold is the CPU time of the serving thread between two
chances for other requests to run. Waits for Redis are not counted as such chances, so the figures err on
the high side. `first hold` is with cold caches, and `hold` the lesser of two more runs.
"""

import gc
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import greenlet

from tests.support.backend import EMPTY, Backend
from tests.support.server import OPERATOR_TOKEN
from tripleword.api.app import openapi_spec
from tripleword.api.http.parsing import MAX_VALUES
from tripleword.api.schemas.actions import MAX_LEGAL_MOVES_OFFSET
from tripleword.app.analysis.scoresheets import MAX_TURNS
from tripleword.app.games import saving
from tripleword.app.settings import Settings
from tripleword.app.tournaments import organising
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.formats.gcg.syntax import MAX_ENTRIES, MAX_LINES
from tripleword.formats.notation import parse_play
from tripleword.formats.word_list import shipped_word_list
from tripleword.rules import challenges, turns
from tripleword.rules.events import EndReason
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.plan import MAX_ENTRANTS, MAX_ROUNDS
from tripleword.tournaments.progress import GameLine, Outcome, Pairing

LIMIT_MS = 100
ME = {"players": ["me"]}
PLAYERS = "#player1 a A\n#player2 b B\n"
HALF = MAX_ENTRIES // 2
RECORDS = {
    "a long nickname and lines that are not turns": f"#player1 {'é' * 60_000}\n" + "a: b\n" * (MAX_LINES - 1),
    "the most notes": PLAYERS + "#note x\n" * (MAX_LINES - 2),
    "one run of combining marks": PLAYERS + "#note a" + "\u0301\u0316" * 60_000,
    "withdrawn bingos": PLAYERS + ">a: ABCDEFG 8H ABCDEFG +1 1\n>a: ABCDEFG -- -1 0\n" * HALF,
    "long racks and wrong totals": PLAYERS + f">a: {'A' * 28} -ABC +0 1\n" * MAX_ENTRIES,
}


def parsing(backend, ada):
    for name, text in RECORDS.items():
        yield f"import: {name}", "POST", "/v1/imports", text.encode()
    yield "JSON: the most seats", "POST", "/v1/games", {"seats": [{}] * (MAX_VALUES - 1)}
    yield "JSON: 64 KB of lists", "POST", "/v1/games", b'{"seats": [%s[]]}' % (b"[]," * 21_000)
    name = ('{"name": "a%s"}' % ("\u0301\u0316" * 16_000)).encode()
    yield "JSON: a name of combining marks", "POST", "/v1/players", name
    position = f"{'/'.join(['[' * 180] * 21)} A 0 0"
    yield "CGP: 4,000 characters", "POST", "/v1/games", {"seats": [ME], "position": position}
    yield "a tile set of 16 KB", "PUT", "/v1/tile-sets/worst", b"A" * 8000 + b" " + b"A" * 8000 + b" 1"
    yield "a board of 16 KB", "PUT", "/v1/layouts/worst", b".\n" * 8000


def words(backend, ada):
    for query in ("pattern=*", f"pattern={'*?' * 7}*Q", f"pattern={'*' * 63}Q", f"rack={'?' * 15}"):
        yield f"search: {query[:24]}", "GET", f"/v1/lexicons/english/search?{query}&limit=1000", None
    yield "judgement: 50 words", "GET", "/v1/lexicons/english/judgement?words=" + f"{'é' * 12}," * 50, None
    game = ada.create(ME)
    yield "definitions: 50 words", "GET", f"/v1{game}/definitions?words=" + f"{'é' * 12}," * 50, None
    yield "a word list's download", "GET", "/v1/lexicons/english/words", None


def legal_moves(backend, ada):
    rows = ["15"] * 15
    rows[3], rows[7], rows[11] = "1R2T2N2L2D1", "2E2A2I2O3", "1S2E2A2R2T1"
    kinds = shipped_word_list("english").tile_set.kinds
    tiles = "".join(f"{k.letter} {8 if k.letter == '?' else k.count} {k.value}\n" for k in kinds)
    backend.operator.call("PUT", "/tile-sets/blanks", tiles.encode()).expect(200)
    common = "\n".join(shipped_word_list("common").words).encode()
    backend.operator.call("PUT", "/lexicons/blanks?tile_set=blanks", common).expect(202)
    backend.work()
    for name, lexicon, rack in (("two", "english", "??AERST"), ("seven", "blanks", "???????")):
        game = ada.create(ME, position=f"{'/'.join(rows)} {rack} 0 0", lexicon=lexicon)
        total = ada.get(f"{game}/legal-moves?limit=1")["total"]
        for cursor in (0, MAX_LEGAL_MOVES_OFFSET):
            path = f"/v1{game}/legal-moves?limit=1000&cursor={cursor}"
            yield f"legal-moves: {name} blanks, from {cursor:,} of {total:,}", "GET", path, None


def long_game(backend, ada):
    """Bingos that are challenged off, with just enough plays that stand to keep the game going."""
    position = f"{EMPTY} BCDFGHJ/EEEEEEE 0/0 0"
    path = ada.create(ME, ME, position=position, rules={"scoreless_rounds": 100})

    def play_on(stored, change):
        anything, standing = type("Anything", (), {"__contains__": lambda *_: True})(), 0
        while (game := change.game).turn is not None:
            tiles = "".join(game.seats[game.turn].rack).replace("?", "e")
            stands = game.seats[game.turn].scoreless > 90 or game.board.is_empty
            text = f"{8 + standing}H {tiles[:2]}" if stands else f"{8 + standing}H {tiles}"
            change = turns.play(
                change, game.turn, parse_play(text, game.board, game.terms.tile_set), anything
            )
            standing += stands
            if not stands:
                change = challenges.challenge(change, 1 - game.turn, ())
        return change

    version = saving.update(backend.service, path.rpartition("/")[2], play_on).version
    for part in (
        "/events",
        "/moves",
        "/gcg",
        f"?version={version - 1}",
        f"/board.png?version={version - 1}",
        "/board.svg",
        f"/position?version={version - 2}",
    ):
        yield f"a game of {version:,} events: {part}", "GET", f"/v1{path}{part}", None
    body = {"game": path.rpartition("/")[2], "version": version - 2}
    yield f"a game of {version:,} events: an analysis", "POST", "/v1/analyses", body


def study(backend, ada):
    full = "/".join(["ABCDEFGHIJKLMNO"] * 15)
    yield (
        "a position with no empty square",
        "POST",
        "/v1/positions",
        {"position": f"{full} A/B/C/D 0/0/0/0 0"},
    )
    game = ada.create({"computer": "greedy"}, {"computer": "greedy"}, seed="study")
    backend.work()
    moves = ada.get(f"{game}/moves")["items"]
    position = ada.get(f"{game}/position?version={moves[-1]['version'] - 1}")["cgp"]
    yield "a position's last move", "POST", "/v1/positions", {"position": position, "move": moves[-1]["play"]}
    turns = [{"move": "8H ABCDEFG", "challenge": "upheld"}] * (MAX_TURNS - len(moves))
    turns += [{"move": move["play"]} for move in moves]
    body = {"players": ["a", "b"], "turns": turns, "rules": {"scoreless_rounds": 100}}
    yield f"a scoresheet of {MAX_TURNS} turns", "POST", "/v1/scoresheets", body
    copy = ada.call("POST", "/imports", RECORDS["withdrawn bingos"].encode()).expect(201)
    path = f"/v1/games/{copy['id']}/position?version={copy['version'] - 3}"
    yield "the racks of a record of 400 moves", "GET", path, None


def lists(backend, ada):
    team = {"players": [backend.player("é" * 40).id for _ in range(7)] + ["me"]}
    for _ in range(100):
        ada.create(team, team, team, team)
    yield "a page of 100 games of 32 players", "GET", "/v1/me/games?limit=100", None
    hermit = backend.player()
    for _ in range(2000):
        hermit.create(ME, {}, private=True)
    yield "a list that skips 2,000 private games", "GET", f"/v1/games?player={hermit.id}", None


def tournament(backend, ada):
    """The largest Swiss, with made-up results that all point to one real game."""
    body = {"format": "swiss", "computers": ["greedy"] * MAX_ENTRANTS, "rounds": MAX_ROUNDS}
    yield "tournament: create the largest", "POST", "/v1/tournaments", body
    game = ada.create({"computer": "greedy"}, {"computer": "greedy"}).rpartition("/")[2]
    backend.work()
    before, progress = organising.load(backend.service, ada.post("/tournaments", **body)["id"])
    progress.pairings = [
        Pairing(round_ + 1, seed, (seed + 2 * round_ + 1) % MAX_ENTRANTS, 0, 2, 2, 1.0)
        for round_ in range(MAX_ROUNDS)
        for seed in range(0, MAX_ENTRANTS, 2)
    ]
    outcome = Outcome(EndReason.OUT, (0,), (400, 300), backend.service.now())
    transaction = backend.service.transaction()
    tournaments.write(transaction, before, before, progress)
    tournament_games.add(transaction, before, [GameLine(game, 1, ("a", "b"), ("a", "b"), outcome)] * 1000)
    transaction.commit()
    for part in (
        "",
        "/crosstable?limit=100",
        "/pairings?limit=100",
        "/standings.csv",
        "/games.csv",
        "/games.zip",
    ):
        yield (
            f"tournament of 1,024 in 30 rounds: {part or '/'}",
            "GET",
            f"/v1/tournaments/{before.id}{part}",
            None,
        )


def pages(backend, ada):
    openapi_spec.cache_clear()
    for path in ("/openapi.json", "/docs/swagger-ui-bundle.js", "/v1/rules", "/v1/metrics"):
        yield path, "GET", path, None


def measured(backend, token, method, path, body):
    """The longest hold and the process's whole CPU time, in milliseconds, and the status."""
    content = {"data": body} if isinstance(body, bytes) else {"json": body}
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
    client, started, switches = backend.app.test_client(), time.process_time(), [time.thread_time()]
    greenlet.settrace(lambda *_: switches.append(time.thread_time()))
    status = client.open(path, method=method, headers=headers, buffered=True, **content).status_code
    greenlet.settrace(None)
    switches.append(time.thread_time())
    hold = max(end - start for start, end in pairwise(switches))
    return 1000 * hold, 1000 * (time.process_time() - started), status


def main(wanted=""):
    with tempfile.TemporaryDirectory() as folder, private_redis(Path(folder)):
        url = private_url(Path(folder))
        backend = Backend(Settings(redis_url=url, rate_limit="off", operator_token=OPERATOR_TOKEN))
        backend.service.lexicons.install_shipped()
        gc.freeze()  # as `tripleword web` does
        ada, worst = backend.player(), 0
        print(f"{'':64}status  first hold    hold     CPU (ms)")
        for group in (pages, parsing, words, legal_moves, long_game, study, lists, tournament):
            for name, method, path, body in group(backend, ada) if wanted in group.__name__ else ():
                token = OPERATOR_TOKEN if method == "PUT" or "metrics" in path else ada.token
                first, *runs = (measured(backend, token, method, path, body) for _ in range(3))
                hold, total, status = min(runs)
                assert status < 500, name
                print(f"{name:64}{status:6}{first[0]:12.0f}{hold:8.0f}{total:8.0f}", flush=True)
                worst = max(worst, hold)
        backend.service.changes.close()
    sys.exit(f"A request held the process for {worst:.0f} ms." if worst > LIMIT_MS else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
