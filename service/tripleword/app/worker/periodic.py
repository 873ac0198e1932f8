"""Work that a process repeats in the background."""

import threading
import time
from collections.abc import Callable

import structlog
from redis import RedisError

log = structlog.get_logger()


def every(seconds: float, function: Callable[[], object]) -> None:
    """Repeats a function in a thread for the life of the process, whatever goes wrong."""

    def loop() -> None:
        failing = False
        while True:
            try:
                function()
                failing = False
            except RedisError as error:
                if not failing:
                    log.warning("Redis is unavailable", error=str(error))
                failing = True
            except Exception:
                log.exception("periodic work failed")
            time.sleep(seconds)

    threading.Thread(target=loop, daemon=True).start()
