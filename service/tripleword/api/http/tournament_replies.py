"""The replies that the routes of tournaments share."""

from typing import Any

from flask import Response

from tripleword.api.http.caller import service
from tripleword.api.http.replies import json_reply, page_reply
from tripleword.app.tournaments import reading
from tripleword.presenters.tournaments import present_standings, present_tournament
from tripleword.store.core.paging import paginate_from


def tournament_reply(tournament_id: str, status: int = 200) -> Response:
    tournament, table = reading.with_table(service(), tournament_id)
    response = json_reply(present_tournament(tournament) | {"standings": present_standings(table)}, status)
    if status == 201:
        response.headers["Location"] = f"/v1/tournaments/{tournament_id}"
    return response


def window(query: dict[str, Any]) -> slice:
    """A page, and one item more to tell whether there is another."""
    start = query["cursor"] or 0
    return slice(start, start + query["limit"] + 1)


def offset_page(following: list[Any], query: dict[str, Any]) -> Response:
    return page_reply(paginate_from(window(query).start, following, query["limit"]))
