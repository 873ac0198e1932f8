"""`owed.backup` is from release 0.2.0, stopped with work in every state.

Its one hook is owed five deliveries: one has failed once, and a sender that died held the hook. A computer
is on turn in two games, and a worker that died held one of those tasks.
"""

import json
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from tests.released.record import open_backend
from tests.support.backend import Caller
from tests.support.receiver import Receiver, deliver
from tripleword.cli.runtime.private_redis import private_redis
from tripleword.store import migrations, webhooks
from tripleword.store.accounts import storage
from tripleword.store.backups import restore

RELEASE = Path(__file__).with_name("b3016ee")


def point_hook_at(backend, owner, url):
    transaction = backend.service.transaction()
    [hook] = webhooks.load_to_change(transaction, owner)
    webhooks.write(transaction, owner, [replace(hook, url=url)])
    transaction.commit()
    return hook.id


def test_the_deliveries_and_the_tasks_that_a_release_left_owed_are_made_once(tmp_path):
    known = json.loads((RELEASE / "owed.json").read_text())
    with (
        private_redis(tmp_path),
        closing(Receiver()) as receiver,
        (RELEASE / "owed.backup").open("rb") as file,
    ):
        backend = open_backend(tmp_path, tmp_path / "cache")
        backend.service.skew = known["at"] - backend.service.now()
        restore(backend.redis, backend.service.archive, file)
        backend.redis.delete(migrations.DONE)
        migrations.migrate(backend.redis)
        ada, hook = (
            Caller(backend, token=known["token"]),
            point_hook_at(backend, known["player"], receiver.url),
        )
        assert ada.get(f"/me/webhooks/{hook}")["pending"] == 5

        backend.wait(5)
        backend.work()
        deliver(backend)
        assert [ada.get(game)["turn"] for game in known["computer_games"]] == [0, 0]
        events = [json.loads(body) for body, _ in receiver.got]
        assert (
            len({(each["data"]["game_id"], each["data"]["version"]) for each in events}) == len(events) == 7
        )
        attempts = ada.get(f"/me/webhooks/{hook}/deliveries")["items"]
        assert sorted(each["attempt"] for each in attempts if not each["error"]) == [1] * 6 + [2]
        assert sorted(key.rpartition(b":")[2] for key in backend.redis.keys("webhook*")) == [
            b"attempts",
            b"charge",
        ]
        assert storage.item_size(backend.redis, f"webhook:{{{hook}}}:charge") == webhooks._HOOK_BYTES
