"""A hosted bot's versions as JSON."""

from msgspec.structs import asdict

from tripleword.presenters.games import Json, timestamp
from tripleword.store.hosting.versions import Version


def present_version(bot_id: str, version: Version) -> Json:
    return {
        "player": bot_id,
        "number": version.number,
        "digest": version.digest,
        "size": version.size,
        "status": version.status,
        "error": version.error,
        **asdict(version.details),
        "created_at": timestamp(version.created_at),
    }
