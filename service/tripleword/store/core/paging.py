"""Pages of lists."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Page(Struct, Generic[T], frozen=True):
    items: Sequence[T]
    next: str | None = None  # the cursor of the next page, if there is one


def paginate(found: Sequence[T], limit: int, cursor_after: Callable[[T], object]) -> Page[T]:
    """`found` has the page's items, and at least one more if another page follows."""
    return Page(found[:limit], str(cursor_after(found[limit - 1])) if len(found) > limit else None)


def paginate_from(start: int, found: Sequence[T], limit: int) -> Page[T]:
    """As `paginate`, for a list whose cursors are offsets."""
    return paginate(found, limit, lambda last: start + limit)


def every_item(page_at: Callable[[str | None], Page[T]]) -> Iterator[T]:
    """Reads each page as it is reached."""
    page = page_at(None)
    yield from page.items
    while page.next:
        page = page_at(page.next)
        yield from page.items
