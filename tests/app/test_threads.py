import threading

import pytest

from tripleword.app.threads import in_thread


def test_work_runs_on_another_thread_and_its_error_comes_back_unprinted(capfd):
    assert in_thread("ada", threading.get_ident) != threading.get_ident()
    with pytest.raises(ZeroDivisionError):
        in_thread("ada", lambda: 1 / 0)
    assert not capfd.readouterr().err


def test_an_owner_waits_for_their_own_work_and_for_nobody_elses():
    running, release, order = threading.Event(), threading.Event(), []

    def slow():
        running.set()
        release.wait(60)
        order.append("first")

    calls = [
        threading.Thread(target=in_thread, args=("ada", work))
        for work in (slow, lambda: order.append("second"))
    ]
    calls[0].start()
    running.wait(60)
    calls[1].start()
    calls[1].join(0.1)
    in_thread("bob", lambda: order.append("other"))
    release.set()
    for call in calls:
        call.join()
    assert order == ["other", "first", "second"]
