import os
import signal

from redis import ConnectionError
from rq import SimpleWorker

from tripleword.store.core import rq_adapter
from tripleword.store.core.connection import connect


def test_an_outage_as_a_job_ends_is_logged_in_a_line(redis_url, monkeypatch, caplog):
    def cut_off(*arguments, **options):
        raise ConnectionError("Connection closed by server.")

    monkeypatch.setattr(SimpleWorker, "handle_job_success", cut_off)
    rq_adapter.top_up(redis := connect(redis_url), "quick", 1)
    assert rq_adapter.work(redis, ["quick"], lambda queue: os.kill(os.getpid(), signal.SIGTERM))
    assert "Connection closed by server." in caplog.text and "Traceback" not in caplog.text
