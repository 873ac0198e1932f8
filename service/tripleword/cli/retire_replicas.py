"""`tripleword retire-replicas`."""

import click
from redis import RedisError

from tripleword.cli.flags import outside_redis_url_flags
from tripleword.cli.runtime.private_redis import check_reachable
from tripleword.store.core import replication
from tripleword.store.core.connection import connect


@click.command("retire-replicas")
@outside_redis_url_flags
def command(redis_url: str) -> None:
    """Stop waiting for replicas of Redis that you have removed for good."""
    check_reachable(redis_url)
    try:
        had_any = replication.retire(connect(redis_url))
    except RedisError as error:
        raise click.ClickException(f"Nothing was changed. {error}") from None
    click.echo("Writes no longer wait for a replica." if had_any else "No replica was being waited for.")
