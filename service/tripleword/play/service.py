"""The one place where the parts are wired together. Every use case takes a `Service`."""

import time

from tripleword.play.lexicons import Library
from tripleword.play.settings import Settings
from tripleword.store.changes import Changes
from tripleword.store.connection import connect
from tripleword.store.metrics import Metrics
from tripleword.store.shared_reads import SharedReads
from tripleword.store.transaction import Transaction


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = connect(settings.redis_url)
        self.reads = SharedReads(self.redis)
        self.changes = Changes(self.redis)
        self.lexicons = Library(self.redis, settings.cache)
        self.metrics = Metrics()

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def transaction(self) -> Transaction:
        return Transaction(self.redis)
