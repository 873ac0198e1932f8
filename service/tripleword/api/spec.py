"""What the OpenAPI spec says beyond the schemas: security, errors, headers and examples."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from http import HTTPStatus
from typing import Any

from flask_smorest import Api
from marshmallow import Schema

from tripleword.api.http.idempotency import MAX_KEY_LENGTH
from tripleword.api.http.problems import PROBLEM, STATUS, document
from tripleword.api.schemas.base import ProblemSchema, example_of
from tripleword.api.schemas.games import GameSummarySchema
from tripleword.api.schemas.webhook_events import EVENTS
from tripleword.app.errors import ApiCode
from tripleword.rules.errors import Code

DESCRIPTION = """\
Play Scrabble over HTTP, against people, outside bots and built-in computer levels.

Sign up with `POST /v1/players`, and send the token as `Authorization: Bearer TOKEN`. Seats, rows and
columns count from 0. Every error is a problem document with a stable `code`, and a `detail` that can
be shown to a player. Expect new fields, enum values, codes and event types: they come without notice.
What is here is rarely changed or removed, and then the changelog gives the upgrade step.
"""

# Any file can be asked for as this type, which is the only binary one that some generators know.
BYTES = "application/octet-stream"

_JSON = "application/json"
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "PUBLIC": [],
    "ANYONE": [{}, {"player": []}],
    "PLAYER": [{"player": []}],
    "PLAYER_OR_OPERATOR": [{"player": []}, {"operator": []}],
    "MODERATOR": [{"player": []}, {"operator": []}],
    "OPERATOR": [{"operator": []}],
}
_EXAMPLE_DETAILS = {
    ApiCode.UNAUTHORIZED: "That token is not valid. It may have been revoked.",
    ApiCode.NOT_FOUND: "There is nothing at this address.",
    Code.NOT_YOUR_SEAT: "That is not your seat.",
    ApiCode.FORBIDDEN: "You may not do this.",
    Code.GAME_NOT_STARTED: "The game is still waiting for its players.",
    Code.GAME_OVER: "The game is over.",
    Code.INVALID_REQUEST: "version: Not a valid integer.",
    Code.TOO_LARGE: "This request's body may be at most 65,536 bytes.",
    ApiCode.RATE_LIMITED: "Too many requests. Slow down.",
    ApiCode.UNAVAILABLE: "The service's store cannot be reached. Try again in a moment.",
}
_STRING = {"type": "string"}
_WEBHOOK_HEADERS = {
    "webhook-id": "The same for every attempt at one delivery.",
    "webhook-timestamp": "When this attempt was made, in Unix seconds.",
    "webhook-signature": "Any library of Standard Webhooks verifies it with the webhook's secret.",
}
_WEBHOOK_ANSWERS = {
    "2XX": "Delivered. Answer within 10 seconds.",
    "410": "Switches the webhook off.",
    "default": "It is tried again later, and not before any `Retry-After` of up to an hour.",
}

# The schemas that operations have named, whose examples the spec holds once each.
_exemplified: dict[str, type[Schema]] = {}


class Spec(Api):  # type: ignore[misc]
    ERROR_SCHEMA = ProblemSchema
    DEFAULT_ERROR_RESPONSE_NAME = None

    def add_components(self) -> None:
        components = self.spec.components
        for name, description in (
            ("player", "The token that `POST /v1/players` gave."),
            ("operator", "The server's TRIPLEWORD_OPERATOR_TOKEN."),
        ):
            components.security_scheme(name, {"type": "http", "scheme": "bearer", "description": description})
        key = {
            "name": "Idempotency-Key",
            "description": "For 24 hours, a repeat with this key returns the first outcome and does nothing.",
            "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
        }
        components.parameter("IdempotencyKey", "header", key)
        etag = {
            "name": "If-None-Match",
            "description": "An earlier reply's ETag.",
            "schema": {"type": "string"},
        }
        components.parameter("IfNoneMatch", "header", etag)
        components.schema("GameSummary", schema=GameSummarySchema)
        self.spec.options["webhooks"] = {event[0]: {"post": self._webhook(*event)} for event in EVENTS}
        for name, schema in _exemplified.items():
            components.example(name, {"value": example_of(schema)})

    def _webhook(self, kind: str, summary: str, body: type[Schema]) -> dict[str, Any]:
        schema = self.ma_plugin.resolver.resolve_schema_dict(body)
        return {
            "operationId": "on_" + kind.replace(".", "_"),
            "summary": summary,
            "tags": ["webhooks"],
            "parameters": [
                {"name": name, "in": "header", "required": True, "description": about, "schema": _STRING}
                for name, about in _WEBHOOK_HEADERS.items()
            ],
            "requestBody": {
                "required": True,
                "content": {_JSON: {"schema": schema, "examples": _example(body)}},
            },
            "responses": {status: {"description": about} for status, about in _WEBHOOK_ANSWERS.items()},
        }


def describe(
    operation_id: str,
    method: str,
    access: str,
    status: int,
    reply: type[Schema] | None,
    body: type[Schema] | None,
    codes: Iterable[StrEnum],
    takes: dict[str, str] | None,
    gives: dict[str, str] | None,
) -> dict[str, Any]:
    success: dict[str, Any] = {"description": HTTPStatus(status).phrase}
    content = ({_JSON: {"schema": reply, "examples": _example(reply)}} if reply else {}) | _raw(gives)
    if any(not kind.startswith("text/") for kind in gives or ()):
        content |= _raw({BYTES: "…"})
    if content:
        success["content"] = content
    operation: dict[str, Any] = {
        "operationId": operation_id,
        "security": _SECURITY[access],
        "responses": {str(status): success} | _errors(codes),
    }
    if method == "GET":
        operation["responses"]["304"] = {"description": "Nothing has changed since the reply with that ETag."}
    if body:
        operation["requestBody"] = {"content": {_JSON: {"examples": _example(body)}}}
    if takes:
        operation["requestBody"] = {"required": True, "content": _raw(takes)}
    return operation


def finish(spec: dict[str, Any]) -> dict[str, Any]:
    _add_header_parameters(spec)
    _drop_null_from_queries(spec)
    _allow_summaries(spec["components"]["schemas"])
    # Requests are strict, so that a typo is caught. Replies must be free to grow.
    replies = [
        each["responses"] for item in spec["paths"].values() for each in item.values() if "responses" in each
    ]
    _allow_extra_fields([replies, spec["webhooks"]], spec["components"]["schemas"])
    return spec


def _allow_summaries(schemas: dict[str, Any]) -> None:
    """A page of games holds summaries if they were asked for. marshmallow has no field for such a choice."""
    game, summary = ({"$ref": f"#/components/schemas/{name}"} for name in ("Game", "GameSummary"))
    for schema in schemas.values():
        if (items := schema.get("properties", {}).get("items", {})).get("items") == game:
            items["items"] = {"anyOf": [game, summary]}


def _allow_extra_fields(part: object, schemas: dict[str, Any]) -> None:
    """Allows further fields in every schema that `part` refers to."""
    for name in set(re.findall(r"#/components/schemas/(\w+)", json.dumps(part))):
        if schemas[name].pop("additionalProperties", None) is not None:
            _allow_extra_fields(schemas[name], schemas)


def _drop_null_from_queries(spec: dict[str, Any]) -> None:
    """A parameter that loads as None when it is absent cannot itself be null."""
    for item in spec["paths"].values():
        for operation in (each for method, each in item.items() if method != "parameters"):
            for parameter in operation.get("parameters", ()):
                schema = parameter.get("schema", {})
                if schema.get("default", "") is None:
                    del schema["default"]
                    [schema["type"]] = set(schema["type"]) - {"null"}
                    if "enum" in schema:
                        schema["enum"] = [value for value in schema["enum"] if value is not None]


def _add_header_parameters(spec: dict[str, Any]) -> None:
    for item in spec["paths"].values():
        for method, name in (("get", "IfNoneMatch"), ("post", "IdempotencyKey")):
            operation = item.get(method)
            if operation and (method == "get" or operation["security"][:1] == _SECURITY["PLAYER"]):
                operation["parameters"] = [
                    *operation.get("parameters", ()),
                    {"$ref": f"#/components/parameters/{name}"},
                ]


def _example(schema: type[Schema]) -> dict[str, Any]:
    name = schema.__name__.removesuffix("Schema")
    _exemplified[name] = schema
    return {"typical": {"$ref": f"#/components/examples/{name}"}}


def _raw(examples: dict[str, str] | None) -> dict[str, Any]:
    def schema(kind: str) -> dict[str, str]:
        return {"type": "string"} | ({} if kind.startswith("text/") else {"format": "binary"})

    return {kind: {"schema": schema(kind), "example": example} for kind, example in (examples or {}).items()}


def _errors(codes: Iterable[StrEnum]) -> dict[str, Any]:
    by_status = defaultdict(list)
    for code in sorted(set(codes), key=list(STATUS).index):
        by_status[STATUS[code]].append(code)
    responses = {}
    for status, group in sorted(by_status.items()):
        detail = _EXAMPLE_DETAILS.get(group[0], group[0].replace("_", " ").capitalize() + ".")
        response: dict[str, Any] = {
            "description": ", ".join(f"`{code}`" for code in group),
            "content": {PROBLEM: {"schema": ProblemSchema, "example": document(group[0], detail)}},
        }
        if status in (429, 503):
            response["headers"] = {
                "Retry-After": {"schema": {"type": "integer"}, "description": "In seconds."}
            }
        responses[str(status)] = response
    return responses
