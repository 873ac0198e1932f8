"""One decorator declares a route: who may call it, what it takes, and every way that it can answer."""

from collections.abc import Callable, Iterable
from enum import Enum, StrEnum, auto
from functools import wraps
from typing import Any, TypeVar

from flask import Request, Response, request
from flask_smorest import Blueprint
from limits import parse
from marshmallow import Schema

from tripleword.api.http import caller, limiter
from tripleword.api.http.idempotency import once
from tripleword.api.http.parsing import MAX_BODY, check_no_body, check_query, load_body, load_query
from tripleword.api.http.replies import json_reply
from tripleword.api.http.slots import waiting_slot
from tripleword.api.spec import BYTES, describe
from tripleword.app import presence
from tripleword.app.errors import ApiCode
from tripleword.app.moderation import restrictions
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import Code
from tripleword.store.accounts.players import Scope
from tripleword.store.core import replication
from tripleword.store.moderation.sanctions import Kind

Route = TypeVar("Route", bound=Callable[..., Any])


class Access(Enum):
    PUBLIC = auto()  # no token is looked at
    ANYONE = auto()  # a token, if there is one, must be valid
    PLAYER = auto()
    PLAYER_OR_OPERATOR = auto()
    MODERATOR = auto()  # or the operator
    OPERATOR = auto()


_CHECKS: dict[Access, Callable[[], object]] = {
    Access.PUBLIC: lambda: None,
    Access.ANYONE: caller.reader,
    Access.PLAYER: caller.caller,
    Access.PLAYER_OR_OPERATOR: caller.check_signed_in,
    Access.MODERATOR: caller.moderator,
    Access.OPERATOR: caller.check_operator,
}


class Resource(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix="/v1", description=description)

    def operation(
        self,
        route: str,
        access: Access,
        *,
        needs: Scope | None = None,
        while_suspended: bool = False,
        while_muted: bool = True,
        cost: int | None = None,
        at_most: str | None = None,
        optimistic: bool = False,
        reply: type[Schema] | None = None,
        status: int = 200,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        errors: Iterable[StrEnum] = (),
        recall: Callable[[str], Any] | None = None,
        takes: dict[str, str] | None = None,
        gives: dict[str, str] | None = None,
        max_body: int = MAX_BODY,
        doc: dict[str, Any] | None = None,
    ) -> Callable[[Route], Route]:
        """Mounts a function at `route`, such as "GET /games/<game_id>".

        The function's name is the operation id, and its docstring the summary and description. It is
        called with the path's parameters, and `body` and `query` as their schemas load them. It returns
        what `reply` dumps, or a Response. `errors` are the refusals beyond those that every such route
        has. `recall` is explained in `idempotency`. `takes` and `gives` map the media types of bodies
        that are not JSON to an example, and `doc` is merged into the operation in the spec.
        `needs` is the least scope of a player's token: by default `read` for a GET, and otherwise `full`.
        A suspended player may call only a GET, or a route that is `while_suspended`: one that finishes,
        leaves or deletes something. A route that shows others a player's words is not `while_muted`.
        `cost` is about the milliseconds that a call may take: by default 1 for a GET, and otherwise 4. See
        `limiter`. `at_most` is a rate, such as "20/minute", for each player, or for each address of visitors.
        An `optimistic` route may act on the token and the game that it last saw. See `cached_reads`.
        """
        method, path = route.split()
        scope = needs or (Scope.READ if method == "GET" else Scope.FULL)
        for_players = access in (Access.ANYONE, Access.PLAYER, Access.PLAYER_OR_OPERATOR)
        scoped = for_players and scope is not Scope.READ
        allowed = {Kind.SUSPENSION: while_suspended or method == "GET", Kind.MUTE: while_muted}
        barred_by = [kind for kind in Kind if for_players and not allowed[kind]]
        schema, body_schema, query_schema = (each() if each else None for each in (reply, body, query))
        extra_cost, rate = (cost or (1 if method == "GET" else 4)) - 1, parse(at_most) if at_most else None
        parameters = set(query_schema.fields if query_schema else ())

        def respond(result: Any) -> Response:
            if isinstance(result, Response):
                if gives and request.headers.get("Accept") == BYTES and "text/" not in result.content_type:
                    result.content_type = BYTES
                    result.vary.add("Accept")
                return result
            if schema is None:
                return Response(status=status, content_type="text/plain")
            return json_reply(schema.dump(result), status)

        def mount(function: Route) -> Route:
            def act(req: Request, arguments: dict[str, Any]) -> Response:
                if query_schema:
                    arguments["query"] = load_query(req, query_schema)
                if body_schema:
                    arguments["body"] = load_body(req, body_schema)
                if rate:
                    limiter.count(rate, caller.caller().id if access is Access.PLAYER else None)
                wait = arguments["query"]["wait"] if "wait" in parameters else None
                if wait is not None and access is not Access.PUBLIC:
                    presence.note_poll(
                        caller.service(), caller.grant(), caller.service().now() + round(wait * SECOND)
                    )
                if not wait:
                    return respond(function(**arguments))
                with waiting_slot(caller.service().settings, req.environ):
                    response = respond(function(**arguments))
                if caller.forget_grant():  # its token may have expired or been revoked while it waited
                    caller.grant()
                return response

            @wraps(function)
            def view(**path_parameters: Any) -> Response:
                limiter.spend(extra_cost)
                if optimistic:
                    return caller.service().reads.optimistically(lambda: answer(**path_parameters))
                return answer(**path_parameters)

            def answer(**path_parameters: Any) -> Response:
                req: Request = request._get_current_object()  # type: ignore[attr-defined]
                req.max_content_length = max_body
                caller.forget_grant()
                _CHECKS[access]()
                if scoped:
                    caller.check_scope(scope)
                if barred_by and (player := caller.reader()):
                    restrictions.check(caller.service(), player.id, barred_by)
                if req.query_string:
                    check_query(req, parameters)
                if method != "GET" and not (body or takes):
                    check_no_body(req)
                if method == "POST" and access in (Access.PLAYER, Access.MODERATOR):
                    return once(
                        lambda: act(req, path_parameters),
                        lambda outcome: respond(recall(outcome) if recall else None),
                    )
                try:
                    response = act(req, path_parameters)
                finally:
                    # A repeat may find its work done, and write nothing, on a primary that is cut off.
                    if method in ("PUT", "PATCH", "DELETE"):
                        replication.confirm(caller.service().redis)
                return _conditional(response) if method == "GET" else response

            codes = [
                *errors,
                *map(restrictions.CODES.__getitem__, barred_by),
                *_usual_errors(method, path, access),
            ]
            manual = describe(
                function.__name__, method, access.name, status, reply, body, codes, takes, gives
            )
            documented: Any = view
            if body_schema:
                required = any(field.required for field in body_schema.fields.values())
                documented = self.arguments(body_schema, required=required)(documented)
            if query_schema:
                documented = self.arguments(query_schema, location="query", required=False)(documented)
            documented = self.doc(**manual)(self.doc(**(doc or {}))(documented))
            view._apidoc = documented._apidoc  # type: ignore[attr-defined]  # the doc without its wrappers
            self.route(path, methods=[method])(view)
            return function

        return mount


def _usual_errors(method: str, path: str, access: Access) -> list[StrEnum]:
    applies = {
        ApiCode.UNAUTHORIZED: access is not Access.PUBLIC,
        ApiCode.FORBIDDEN: access is not Access.PUBLIC,
        ApiCode.SUSPENDED: access is Access.MODERATOR,
        ApiCode.NOT_FOUND: "<" in path,
        Code.INVALID_REQUEST: True,
        Code.TOO_LARGE: method != "GET",
        ApiCode.RATE_LIMITED: True,
        ApiCode.UNAVAILABLE: True,
    }
    return [code for code, holds in applies.items() if holds]


def _conditional(response: Response) -> Response:
    if response.status_code != 200 or response.is_streamed:
        return response
    response.add_etag()
    response.headers.setdefault("Cache-Control", "private, no-cache")
    etag = response.get_etag()[0]
    if etag and request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response
