"""A player who has left their name and their words everywhere, and where those can be found."""

import zlib
from contextlib import suppress

import sqlalchemy as sa

from tests.released.record import RECORD
from tests.store.archive.world import ME, duel
from tests.tournaments.events import everything, organise, put, resign_all
from tripleword.app.names import replacing
from tripleword.store.archive import tables
from tripleword.store.core.snapshot import snapshot

NAME, WORDS = "Xyzzy", "plugh"


def leave_traces(backend):
    """Returns that player, and one whom they have met in each place."""
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    duel(bo, xyzzy, rated=True)
    talked = xyzzy.create(ME, {"players": [bo.id]}, private=True, seed="1")
    on_turn = (xyzzy, bo)[bo.post(f"{talked}/seats")["turn"]]
    if on_turn is bo:
        bo.post(f"{talked}/passes", note="mine")
    xyzzy.post(f"{talked}/passes", note=WORDS)
    xyzzy.post(f"{talked}/messages", text=WORDS)
    bo.post(f"{talked}/messages", text="Good luck")
    bo.post(f"{talked}/resignations")
    bo.post(f"{talked}/review")

    left = bo.create(ME, {}, {})
    xyzzy.post(f"{left}/seats")
    xyzzy.post(f"{left}/messages", text=WORDS)
    xyzzy.call("DELETE", f"{left}/seats/1").expect(200)
    bo.call("DELETE", left).expect(200)
    declined = bo.create(ME, {"players": [xyzzy.id]})
    xyzzy.call("DELETE", f"{declined}/seats/1?reason={WORDS}").expect(200)

    event, _ = organise(backend, xyzzy, bo, organiser=xyzzy, description=WORDS)
    xyzzy.post(f"{event}/announcements", text=WORDS)
    for _ in range(2):
        backend.work()
        resign_all(backend, bo)
    line = bo.get(f"{event}/games")["items"][0]
    put(xyzzy, f"{event}/results/{line['id']}", winner=xyzzy.id, spread=7, reason="Agreed")
    backend.work()
    return xyzzy, bo


def import_own_record(player):
    record = RECORD.replace(b"Ada", NAME.encode()) + f"#note {WORDS}\n#title {NAME} at the club\n".encode()
    return f"/games/{player.call('POST', '/imports?private=false', record).expect(201)['id']}"


def replace_name(backend, player, name, **options):
    transaction = backend.service.transaction()
    old = replacing.stage_name(backend.service, transaction, player.id, name, **options)
    transaction.commit()
    return old


def places_of(backend, text):
    """The keys and the tables whose stored bytes hold it, compressed or not."""

    def holds(value):
        data = value if isinstance(value, bytes) else str(value).encode()
        with suppress(zlib.error):
            data = zlib.decompress(data)
        return text.lower().encode() in data.lower()

    def read_tables(connection):
        rows = (
            (table, row)
            for table in tables.metadata.sorted_tables
            for row in connection.execute(sa.select(table))
        )
        return {f"table {table.name}" for table, row in rows if any(map(holds, row))}

    entries = snapshot(backend.redis, (b"rq:", b"lexicon"))
    keys = {each.key.decode() for each in entries if any(map(holds, [each.key, *each.words]))}
    return keys | (backend.service.archive.read(read_tables) or set())


def all_shown_to(reader):
    """What each address that can hold a name gives."""
    paths = ["/leaderboard", "/players/me/record", "/ratings/me/history", "/me/notifications", "/tournaments"]
    for game in everything(reader, "/me/games"):
        parts = ("", "/events", "/gcg", "/messages", "/board.txt", "/board.svg?version=1")
        paths += [f"/games/{game['id']}{part}" for part in parts]
    for event in everything(reader, "/tournaments"):
        parts = ("", "/games", f"/games?entrant={reader.id}", "/announcements", "/crosstable", "/games.csv")
        paths += [f"/tournaments/{event['id']}{part}" for part in parts]
    return {path: reader.call("GET", path).data.decode() for path in paths}
