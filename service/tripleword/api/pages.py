"""What is served to browsers: the board, the spec and its reader."""

import gzip
from collections.abc import Callable
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any

import flask_swagger_ui
from flask import Flask, Response, abort, request, send_from_directory

from tripleword.api.replies import json_reply

_WEB = str(files("tripleword_web"))
_SECTIONS = ("games", "tournaments", "leaderboard", "players", "new", "me")
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
_DOCS_POLICY = "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'none'"


def _send(name: str) -> Response:
    response = send_from_directory(_WEB, name)
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.make_sequence()
        response.data = gzip.compress(response.data, mtime=0)
        response.content_encoding = "gzip"
        response.headers["ETag"] = f"W/{response.headers['ETag']}"
    return response


def serve_pages(app: Flask, spec: Callable[[], dict[str, Any]]) -> None:
    def index(**_: str) -> Response:
        return _send("index.html")

    for rule in (
        "/",
        f"/<any({','.join(_SECTIONS)}):section>",
        f"/<any({','.join(_SECTIONS)}):section>/<path:rest>",
    ):
        app.add_url_rule(rule, "page", index)

    @app.get("/static/<path:name>")
    def asset(name: str) -> Response:
        if PurePosixPath(name).suffix not in (".js", ".css", ".svg"):
            abort(404)
        return _send(name)

    @app.get("/openapi.json")
    def openapi() -> Response:
        return json_reply(spec())

    reader = flask_swagger_ui.get_swaggerui_blueprint(
        "/docs",
        "/openapi.json",
        config={"app_name": "Tripleword API", "validatorUrl": None, "layout": "BaseLayout"},
    )
    app.register_blueprint(reader)
    app.add_url_rule("/docs", "docs", app.view_functions[f"{reader.name}.show"])

    @app.after_request
    def confine(response: Response) -> Response:
        if not request.path.startswith("/v1/"):
            response.headers["Content-Security-Policy"] = (
                _DOCS_POLICY if request.path.startswith("/docs") else _POLICY
            )
            response.headers["Referrer-Policy"] = "no-referrer"
        return response
