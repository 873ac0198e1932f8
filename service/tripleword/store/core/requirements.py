"""What the service needs of a Redis, checked before it relies on one."""

import json

import structlog
from redis import Redis, RedisError
from redis.exceptions import AuthenticationError, NoPermissionError, ResponseError

from tripleword.store.core import replication
from tripleword.store.core.changes import CHANNEL
from tripleword.store.core.replication import Disk

ACL = f"~* &{CHANNEL} +@all -@dangerous +info +config|get"

# Ours, RQ's and the rate limiter's, by the number of arguments that suits each.
_COMMANDS = {
    0: "MULTI EXEC PING TIME",
    1: "GET MGET DEL UNLINK EXISTS INCR PERSIST TTL HGETALL HVALS HLEN LLEN LPOP SMEMBERS ZCARD WATCH "
    "SUBSCRIBE",
    2: "SET MSET INCRBY EXPIRE PEXPIRE HGET HMGET HDEL LPUSH RPUSH BLPOP SADD SREM ZREM ZSCORE ZREVRANK "
    "HEXISTS WAIT PUBLISH",
    3: "GETRANGE SETRANGE HSET HINCRBY HINCRBYFLOAT LRANGE LREM ZADD ZCOUNT ZRANGE ZRANGEBYSCORE ZREVRANGE "
    "ZINCRBY ZREVRANGEBYLEX ZREMRANGEBYSCORE",
    4: "LMOVE",
    5: "BLMOVE",
}
# Asks about each command without running it, so it also works while Redis refuses writes.
_DENIED = """
if not redis.acl_check_cmd then return nil end
local denied = {}
for _, command in ipairs(cjson.decode(ARGV[1])) do
  local known, allowed = pcall(redis.acl_check_cmd, unpack(command))
  if not (known and allowed) then table.insert(denied, command[1]) end
end
return denied
"""

_ACCEPT = "For a throwaway server, --allow-data-loss accepts the risk."

log = structlog.get_logger()


class Unsuitable(Exception):
    """The message says what to change."""


def check(redis: Redis, allow_data_loss: bool) -> None:
    """Raises `Unsuitable`, or the ConnectionError or TimeoutError of a Redis that may yet come up."""
    try:
        problems = _missing_rights(redis) + _unsuitable_settings(redis, allow_data_loss)
        problems += [] if allow_data_loss else _unsafe_writes(redis)
    except NoPermissionError as error:
        problems = [f"Its user lacks a right ({error}). Grant it: {ACL}"]
    except RedisError as error:
        if isinstance(error, AuthenticationError | ResponseError) or _is_untrusted(error):
            raise Unsuitable(describe_failure(error)) from None
        raise
    if problems:
        raise Unsuitable("\n- ".join(["Tripleword cannot run on this Redis:", *problems]))


def describe_failure(error: RedisError) -> str:
    """The error's text has the address, and unlike the URL no password."""
    advice = (
        "\nFor a self-signed certificate, give --redis-options ssl_ca_certs=FILE. To encrypt without "
        "checking who answers, give --redis-options ssl_cert_reqs=none."
    )
    return f"Redis cannot be reached: {error}{advice if _is_untrusted(error) else ''}"


def _is_untrusted(error: RedisError) -> bool:
    return "CERTIFICATE_VERIFY_FAILED" in str(error)  # redis-py keeps only the text of the ssl module's error


def _missing_rights(redis: Redis) -> list[str]:
    # The channel's name also stands in for a key.
    commands = [[name, *[CHANNEL] * count] for count, names in _COMMANDS.items() for name in names.split()]
    found = redis.eval(_DENIED, 0, json.dumps([*commands, ["EVALSHA", "sha", "0"]]))
    if found is None:
        return ["It is older than Redis 7."]
    denied = sorted(name.decode() for name in found)
    if not denied:
        return []
    channel = f" on the channel {CHANNEL}" if set(denied) <= {"PUBLISH", "SUBSCRIBE"} else ""
    return [f"Its user may not run {', '.join(denied)}{channel}. Grant it: {ACL}"]


def _unsuitable_settings(redis: Redis, allow_data_loss: bool) -> list[str]:
    """From INFO, as hosted services forbid CONFIG."""
    try:
        info = redis.info()
    except NoPermissionError:
        log.warning("cannot check that Redis evicts no keys: grant its user +info")
        return []
    policy = info.get("maxmemory_policy", "noeviction")
    problems = {
        "It is a Redis Cluster, which cannot run a transaction across games.": info.get("cluster_enabled"),
        "It is a replica. Name the primary, or use a redis+sentinel:// URL.": info.get("role") == "slave",
        f"It evicts keys (maxmemory-policy {policy}), so games would vanish. "
        f"Set maxmemory-policy noeviction. {_ACCEPT}": policy != "noeviction" and not allow_data_loss,
    }
    return [problem for problem, applies in problems.items() if applies]


def _unsafe_writes(redis: Redis) -> list[str]:
    if (disk := replication.disk_of(redis)) is Disk.BEFORE_REPLY or replication.has_replicas(redis):
        return []
    if disk is Disk.WHEN_WAITED_FOR:
        log.warning(
            "each write waits until Redis has synced its disk: unless appendfsync is always, that is slow"
        )
        return []
    return [
        "It has no replica, and cannot confirm that a write is on disk, so a crash could lose moves. "
        "Set appendonly yes and appendfsync always, or give it a replica. "
        f"Before Redis 7.2, its user also needs +config|get to show those settings. {_ACCEPT}"
    ]
