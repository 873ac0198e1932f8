"""Players' names: which may be taken, and replacing one wherever it is stored."""

from collections.abc import Iterable

from tripleword.app.service import Service
from tripleword.store.accounts import players

DELETED = "deleted player"


def shown(service: Service, player_ids: Iterable[str]) -> dict[str, str]:
    """Today's name for each id, for what stores only the id."""
    ids = list(set(player_ids))
    found = players.load_many(service.redis, ids)
    return {each: player.name if player else DELETED for each, player in zip(ids, found, strict=True)}
