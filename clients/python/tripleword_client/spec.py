"""The operations of a server, as its OpenAPI document describes them."""

import difflib
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec import Struct

from tripleword_client.errors import TriplewordError

JSON = "application/json"

_METHODS = ("get", "put", "post", "delete", "patch")


class Request(Struct, frozen=True):
    method: str
    path: str
    query: Mapping[str, Any] = {}
    headers: Mapping[str, str] = {}
    content: bytes | None = None
    stream: bool = False  # whether the reply's body is left for `lines` to read


class Operation(Struct, frozen=True):
    id: str
    method: str
    path: str
    parameters: Mapping[str, str]  # name to place: path, query or header
    media_types: tuple[str, ...]  # of its body, if it takes one

    def request(self, body: object, arguments: Mapping[str, Any]) -> Request:
        """Puts each argument where the spec says. Those that it does not name are fields of the body."""
        placed: dict[str, dict[str, Any]] = {"path": {}, "query": {}, "header": {}, "body": {}}
        for name, value in arguments.items():
            if value is not None:
                placed.setdefault(self.parameters.get(name, "body"), {})[name] = value
        if placed["body"] and (body is not None or JSON not in self.media_types):
            raise TypeError(f"{self.id} has no parameter {', '.join(placed['body'])}")
        if body is not None and not self.media_types:
            raise TypeError(f"{self.id} takes no body")
        try:
            path = self.path.format_map({name: _segment(value) for name, value in placed["path"].items()})
        except KeyError as missing:
            raise TypeError(f"{self.id} needs the parameter {missing}") from None
        headers = {name: str(value) for name, value in placed["header"].items()}
        content = None
        if isinstance(body, bytes):
            content = body
            headers["Content-Type"] = next((each for each in self.media_types if each != JSON), JSON)
        elif JSON in self.media_types:
            content = msgspec.json.encode(placed["body"] if body is None else body)
            headers["Content-Type"] = JSON
        query = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in placed["query"].items()
        }
        return Request(self.method, path, query, headers, content)


class Spec:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._document = document
        self._operations = {
            operation["operationId"]: self._operation(path, method, item)
            for path, item in document["paths"].items()
            for method, operation in item.items()
            if method in _METHODS and "operationId" in operation
        }

    def __getitem__(self, operation_id: str) -> Operation:
        if operation := self._operations.get(operation_id):
            return operation
        close = difflib.get_close_matches(operation_id, self._operations, n=1)
        hint = f" Did you mean {close[0]!r}?" if close else ""
        raise TriplewordError(f"This server has no operation {operation_id!r}.{hint}")

    def _operation(self, path: str, method: str, item: Mapping[str, Any]) -> Operation:
        operation = item[method]
        parameters = map(self._resolve, (*item.get("parameters", ()), *operation.get("parameters", ())))
        return Operation(
            id=operation["operationId"],
            method=method.upper(),
            path=path,
            parameters={parameter["name"]: parameter["in"] for parameter in parameters},
            media_types=tuple(self._resolve(operation.get("requestBody", {})).get("content", ())),
        )

    def _resolve(self, node: Mapping[str, Any]) -> Mapping[str, Any]:
        if "$ref" not in node:
            return node
        target = self._document
        for key in node["$ref"].split("/")[1:]:
            target = target[key]
        return target


def _segment(value: object) -> str:
    text = str(value)
    if not text.strip("."):  # these would name another route
        raise TriplewordError(f"{text!r} is not an id.")
    return quote(text, safe="")
