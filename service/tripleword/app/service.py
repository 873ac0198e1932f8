"""The one place where the parts are wired together. Every use case takes a `Service`."""

import time

from tripleword.app.lexicons.catalogue import Catalogue
from tripleword.app.settings import Settings
from tripleword.sandbox.process import Sandbox
from tripleword.store.archive.binding import Archive
from tripleword.store.core.cached_reads import CachedReads
from tripleword.store.core.changes import Changes
from tripleword.store.core.connection import connect
from tripleword.store.core.transaction import Transaction
from tripleword.store.games.reader import GameReader
from tripleword.store.worker.metrics import Metrics


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = connect(settings.redis_url)
        self.reads = CachedReads(self.redis)
        self.archive = Archive(self.redis, settings.archive_url)
        self.games = GameReader(self.redis, self.reads, self.archive)
        self.changes = Changes(self.redis)
        self.lexicons = Catalogue(self.redis, settings.cache)
        self.metrics = Metrics()
        self.sandboxes: dict[int, Sandbox] = {}  # a worker's, by thread

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def transaction(self) -> Transaction:
        return Transaction(self.redis)
