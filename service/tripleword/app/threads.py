"""Work that a request needs at once, but that would hold up the web process's event loop."""

import threading
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

import gevent
from gevent.util import wrap_errors

T = TypeVar("T")

_locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

PYTHON = "python"  # the owner of work that holds the GIL, of which two at once would be no quicker


def in_thread(owner: str, work: Callable[[], T]) -> T:
    """Runs `work` on a real thread, one call at a time for each owner, so that none can fill the pool.

    `work` must not use Redis, whose connections belong to the event loop.
    """
    with _locks.setdefault(owner, threading.Semaphore()):
        # gevent would print the traceback of whatever a thread raises, a refusal too.
        result: T | Exception = gevent.get_hub().threadpool.apply(wrap_errors(Exception, work))
    if isinstance(result, Exception):
        raise result
    return result
