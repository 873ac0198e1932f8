"""What is served to browsers: the board, the spec and its reader."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flask_swagger_ui
from flask import Flask, Response, request, send_from_directory
from flask_compress import Compress
from werkzeug.exceptions import NotFound

from tripleword.api.http.replies import json_reply
from tripleword.api.http.web_build import ROOT, SUFFIXES, build
from tripleword.api.link_previews import preview_tags
from tripleword.app.threads import in_thread

# These keep their addresses from one build to the next. A service worker's also sets its scope.
_AT_ROOT = {"/service-worker.js": "worker/service-worker.js", "/manifest.webmanifest": "manifest.webmanifest"}
_SECTIONS = (
    "games",
    "analysis",
    "puzzles",
    "tournaments",
    "leaderboard",
    "moderation",
    "players",
    "bots",
    "new",
    "me",
    "operator",
)
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
_DOCS_POLICY = "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'none'"


def serve_pages(app: Flask, spec: Callable[[], dict[str, Any]]) -> None:
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_ALGORITHM="gzip", COMPRESS_MIN_SIZE=0)
    compress = Compress(app)

    def send(response: Response, caching: str = "no-cache") -> Response:
        response.headers["Cache-Control"] = caching
        response.add_etag(overwrite=True, weak=True)
        response.make_conditional(request)
        return compress.after_request(response)

    def index(section: str = "", rest: str = "") -> Response:
        page = (ROOT / "index.html").read_text(encoding="utf-8").replace("/static/", f"/static/{build()}/")
        if section in ("games", "tournaments") and rest.isalnum():
            page = page.replace("</head>", f"{preview_tags(section, rest)}</head>")
        return send(Response(page, mimetype="text/html"))

    for rule in (
        "/",
        "/oauth/authorize",
        f"/<any({','.join(_SECTIONS)}):section>",
        f"/<any({','.join(_SECTIONS)}):section>/<path:rest>",
    ):
        app.add_url_rule(rule, "page", index)

    @app.get("/static/<path:address>")
    def asset(address: str) -> Response:
        """An address that names the build can never mean another file, so browsers need not ask again."""
        name = address.removeprefix(f"{build()}/")
        if not name.endswith(SUFFIXES):
            raise NotFound
        response = send_from_directory(ROOT, name, conditional=False)
        response.make_sequence()  # Flask-Compress does not gzip a stream
        return send(response, "no-cache" if name == address else "max-age=31536000, immutable")

    for rule, name in _AT_ROOT.items():
        app.add_url_rule(rule, name.replace(".", "_"), partial(asset, name))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return json_reply(in_thread("spec", spec))  # the first call takes a third of a second

    reader = flask_swagger_ui.get_swaggerui_blueprint(
        "/docs",
        "/openapi.json",
        config={"app_name": "Tripleword API", "validatorUrl": None, "layout": "BaseLayout"},
    )
    app.register_blueprint(reader)
    app.add_url_rule("/docs", "docs", app.view_functions[f"{reader.name}.show"])

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        if not request.path.startswith("/v1/"):
            response.headers["Content-Security-Policy"] = (
                _DOCS_POLICY if request.path.startswith("/docs") else _POLICY
            )
            response.headers["X-Frame-Options"] = "DENY"
            response.headers["Referrer-Policy"] = "no-referrer"
        return response
