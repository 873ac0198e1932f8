"""What each process does as it starts: it checks Redis, and brings its data up to date."""

import time

import click
import structlog
from redis import RedisError

from tripleword.app.settings import Settings
from tripleword.rules.errors import Refusal
from tripleword.store import migrations
from tripleword.store.archive.binding import Archive
from tripleword.store.core import requirements
from tripleword.store.core.connection import connect

log = structlog.get_logger()


def check_redis(settings: Settings) -> None:
    """Waits for a Redis that is not up yet, and ends the command if it is not fit to keep games."""
    while not redis_passes(settings):
        time.sleep(1)


def redis_passes(settings: Settings) -> bool:
    """False if it cannot be reached yet."""
    if settings.hosted_bots and not settings.archive_url:
        raise click.ClickException(
            "--hosted-bots keeps programs in the archive, so it needs an --archive-url."
        )
    try:
        with connect(settings.redis_url) as redis:
            Archive(redis, settings.archive_url)  # which refuses a URL that cannot be one
            requirements.check(redis, settings.allow_data_loss)
            migrations.migrate(redis)
    except (requirements.Unsuitable, Refusal) as reason:
        raise click.ClickException(str(reason)) from None
    except RedisError as error:
        log.warning("waiting for Redis", error=str(error))
        return False
    return True
