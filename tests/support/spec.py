"""Holds a reply to the spec, more strictly than a client may: nothing in it can be undocumented."""

import json
import re
from functools import cache

import jsonschema_rs

from tripleword.api.app import openapi_spec


@cache
def contract():
    return Contract(openapi_spec())


class Contract:
    def __init__(self, spec):
        self._components = json.loads(json.dumps(spec["components"]).replace("x-extensible-enum", "enum"))
        for schema in self._components["schemas"].values():
            schema.setdefault("additionalProperties", False)
            for field in schema.get("properties", {}).values():
                if "enum" in field and "null" in field["type"]:
                    field["enum"].append(None)
        # A literal segment beats a parameter.
        ordered = sorted(spec["paths"].items(), key=lambda item: item[0].count("{"))
        self._paths = [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), item) for path, item in ordered]
        self._validators = {}

    def check(self, method, path, reply):
        items = (item for pattern, item in self._paths if pattern.fullmatch(path.partition("?")[0]))
        operation = next(items, {}).get(method.lower())
        if not operation or (reply.status == 404 and "404" not in operation["responses"]):
            return
        name = f"{operation['operationId']} {reply.status}"
        assert str(reply.status) in operation["responses"], f"the spec lacks {name}: {reply.data[:300]}"
        described = operation["responses"][str(reply.status)]
        if reply.status >= 400:
            assert f"`{reply.body['code']}`" in described["description"], f"{name} lacks {reply.body['code']}"
        if reply.data:
            kind = reply.headers["Content-Type"].partition(";")[0]
            assert kind in described["content"], f"the spec lacks {kind} for {name}"
            if reply.body is not None:
                self.validator(described["content"][kind]["schema"]).validate(reply.body)

    def validator(self, schema):
        key = json.dumps(schema)
        if key not in self._validators:
            self._validators[key] = jsonschema_rs.Draft202012Validator(
                schema | {"components": self._components}
            )
        return self._validators[key]
