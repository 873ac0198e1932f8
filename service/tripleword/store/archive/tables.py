"""The archive's tables. `listings`, `readers`, `changes` and `tallies` are all derived from `games`."""

from typing import Any

import sqlalchemy as sa

REVISION = "2"

# PostgreSQL would otherwise sort by its locale, where Redis and SQLite go by bytes.
_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


class _Utf8(sa.TypeDecorator[str]):
    impl = sa.LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> bytes | None:
        return None if value is None else value.encode()

    def process_result_value(self, value: bytes | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else value.decode()


# The encoding of a PostgreSQL database may lack the letters of a name or a play. Ids are ASCII.
_USERS_TEXT = sa.Text().with_variant(_Utf8(), "postgresql")

metadata = sa.MetaData()


def _key(name: str, kind: Any = _TEXT) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _index_where_set(name: str, column: str, *columns: str) -> sa.Index:
    is_set = sa.column(column).is_not(None)
    return sa.Index(name, *columns, sqlite_where=is_set, postgresql_where=is_set)


# One row. Every write raises `writes`, so writers take turns.
identity = sa.Table("identity", metadata, _key("id"), _required("writes", sa.BigInteger))

games = sa.Table(
    "games",
    metadata,
    _key("id"),
    _required("ended_at", sa.BigInteger),
    _required("written", sa.BigInteger),  # `identity.writes` as of this row
    _required("account", _TEXT),
    _required("charge", sa.Integer),
    _required("versions", sa.JSON),
    _required("state", sa.LargeBinary),
    _required("events", sa.LargeBinary),
    sa.Index("games_by_end", "ended_at"),
)

# A game has a row for each contestant with no opponent, and one with each opponent. The public list has
# no contestant. The last three columns are set where a row counts towards the contestant's record.
listings = sa.Table(
    "listings",
    metadata,
    _key("contestant"),
    _key("private", sa.Boolean),
    _key("opponent"),
    _key("entry"),
    sa.Column("outcome", _TEXT),
    sa.Column("tournament", _TEXT),
    _required("lexicon", _USERS_TEXT),
    _required("rated", sa.Boolean),
    sa.Column("score", sa.Integer),
    sa.Column("play_score", sa.Integer),
    sa.Column("play", _USERS_TEXT),
    _index_where_set("by_outcome", "outcome", "contestant", "private", "opponent", "outcome", "entry"),
    _index_where_set(
        "by_tournament", "tournament", "contestant", "private", "opponent", "tournament", "entry"
    ),
    sa.Index("by_lexicon", "contestant", "private", "opponent", "lexicon", "entry"),
    sa.Index("by_rated", "contestant", "private", "opponent", "rated", "entry"),
    _index_where_set("by_score", "score", "contestant", "private", "score", "entry"),
    _index_where_set("by_play", "play_score", "contestant", "private", "play_score", "entry"),
    sqlite_with_rowid=False,
)

# Who may see each private game.
readers = sa.Table("readers", metadata, _key("reader"), _key("entry"), sqlite_with_rowid=False)

changes = sa.Table(
    "changes",
    metadata,
    _key("player"),
    _key("version", sa.BigInteger),
    _key("game"),
    sqlite_with_rowid=False,
)

# The rows that are a contestant's `own` count private games too. With no opponent, a row has the totals.
TALLIED = ("games", "wins", "ties", "points", "spread", "bingos")
tallies = sa.Table(
    "tallies",
    metadata,
    _key("contestant"),
    _key("own", sa.Boolean),
    _key("opponent"),
    _required("name", _USERS_TEXT),
    *(_required(name, sa.BigInteger) for name in TALLIED),
    sa.Index("by_games", "contestant", "own", "games", "opponent"),
    sqlite_with_rowid=False,
)

# The older items of Redis lists. See `store/archive/long_lists.py`.
items = sa.Table(
    "items", metadata, _key("list"), _key("position", sa.BigInteger), _required("data", sa.LargeBinary)
)
