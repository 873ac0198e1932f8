"""Waiting for a change. All the waiters of a process share one subscription."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from redis import Redis, RedisError

from tripleword.store.core.connection import POOL_SIZE, TIMEOUT

CHANNEL = "tripleword:changes"

T = TypeVar("T")


class Changes:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._waiters: dict[str, set[threading.Lock]] = {}  # each is released to wake its waiter
        self._lock = threading.Lock()
        self._listening = False
        self.closed = False

    def wait_for(self, topic: str, read: Callable[[], T], ready: Callable[[T], bool], seconds: float) -> T:
        """Reads again whenever `topic` is announced, until the value is ready or the time is up."""
        if seconds <= 0:
            return read()
        deadline, woken = time.monotonic() + seconds, threading.Lock()
        woken.acquire()
        with self._lock:
            self._waiters.setdefault(topic, set()).add(woken)
            starts, self._listening = not self._listening, True
        if starts:
            threading.Thread(target=self._listen, daemon=True).start()
        try:
            while True:
                value = read()
                if ready(value) or self.closed or (left := deadline - time.monotonic()) <= 0:
                    return value
                del value  # thousands may be waiting
                woken.acquire(timeout=left)
        finally:
            with self._lock:
                self._waiters[topic].remove(woken)
                if not self._waiters[topic]:
                    del self._waiters[topic]

    def close(self) -> None:
        """Releases every waiter, present and future, so that the process can stop."""
        self.closed = True
        self._wake(list(self._waiters))

    def _wake(self, topics: list[str]) -> None:
        with self._lock:
            for topic in topics:
                for waiter in self._waiters.get(topic, ()):
                    if waiter.locked():
                        waiter.release()

    def _wake_gradually(self) -> None:
        """Thousands that all read at once would queue for a connection until they timed out."""
        for number, topic in enumerate(list(self._waiters), 1):
            self._wake([topic])
            if number % POOL_SIZE == 0:
                time.sleep(0.02)

    def _listen(self) -> None:
        while not self.closed:
            try:
                self._relay()
            except (RedisError, OSError):
                time.sleep(0.25)

    def _relay(self) -> None:
        with self._redis.pubsub() as subscription:
            subscription.subscribe(CHANNEL)
            heard = time.monotonic()
            # A connection that has stalled says nothing, so a ping checks it when it is quiet.
            while not self.closed and time.monotonic() - heard < TIMEOUT:
                message = subscription.get_message(timeout=1.0)
                if message is None:
                    subscription.ping()
                    continue
                heard = time.monotonic()
                if message["type"] == "message":
                    self._wake(message["data"].decode().split())
                elif message["type"] == "subscribe":  # anything may have been missed until now
                    self._wake_gradually()
                    heard = time.monotonic()
