"""The items of lists, by position. An item never moves once it has a position."""

from collections.abc import Sequence

import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from tripleword.store.archive.database import upsert
from tripleword.store.archive.tables import items


class Item(Struct, frozen=True):
    list: str
    position: int
    data: bytes


def put(connection: Connection, stored: Sequence[Item]) -> None:
    if stored:
        insert = upsert(connection, items)
        connection.execute(
            insert.on_conflict_do_update(
                index_elements=list(items.primary_key), set_={"data": insert.excluded.data}
            ),
            [{"list": each.list, "position": each.position, "data": each.data} for each in stored],
        )


def between(connection: Connection, name: str, start: int, stop: int) -> list[bytes]:
    query = sa.select(items.c.data).where(items.c.list == name, items.c.position.between(start, stop - 1))
    return list(connection.scalars(query.order_by(items.c.position)))


def of_lists(connection: Connection, names: Sequence[str], start: int, stop: int) -> list[Item]:
    query = sa.select(items).where(items.c.list.in_(names), items.c.position.between(start, stop - 1))
    return [Item(*row) for row in connection.execute(query)]


def counts(connection: Connection, names: Sequence[str]) -> dict[str, int]:
    query = sa.select(items.c.list, sa.func.count()).where(items.c.list.in_(names)).group_by(items.c.list)
    return dict(connection.execute(query).all())


def delete(connection: Connection, names: Sequence[str]) -> None:
    connection.execute(items.delete().where(items.c.list.in_(names)))


def following(connection: Connection, after: Item | None, limit: int) -> list[Item]:
    query = sa.select(items).order_by(*items.primary_key).limit(limit)
    if after:
        query = query.where(sa.tuple_(*items.primary_key) > (after.list, after.position))
    return [Item(*row) for row in connection.execute(query)]
