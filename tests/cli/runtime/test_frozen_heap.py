"""A full garbage collection stops a search, so a process that searches keeps its imports out of it."""

import subprocess
import sys

from rq import Worker

from tests.support.server import COMMAND, environment, eventually
from tripleword.store.core.connection import connect

IS_FROZEN = "len(gc.get_objects()) < gc.get_freeze_count() / 4"
SAYS_AT_EXIT = [
    sys.executable,
    "-c",
    f"import atexit, gc, tripleword.cli; atexit.register(lambda: print({IS_FROZEN})); tripleword.cli.main()",
]


def test_the_siu_engine():
    done = subprocess.run([*SAYS_AT_EXIT, "engine"], input="", capture_output=True, text=True)
    assert done.stdout == "True\n", done.stderr


def test_a_search_worker(redis_url):
    command = [*SAYS_AT_EXIT, "worker", "--queue=slow", "--redis-url", redis_url, "--allow-data-loss"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as worker:
        try:
            eventually(lambda: Worker.count(connection=connect(redis_url)))
        finally:
            worker.terminate()
        assert worker.stdout.read().splitlines()[-1] == "True"


def test_a_side_of_a_local_match(tmp_path):
    (tmp_path / "bot.py").write_text(f"import gc\nassert {IS_FROZEN}\nchoose = lambda game: 'resign'")
    command = [COMMAND, "tournament", "match", "bot.py", "beginner", "--games=1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
