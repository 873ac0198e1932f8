"""The application factory."""

import json
import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Blueprint, Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from tripleword.api import resources
from tripleword.api.http.bodies import WholeBodyRequest
from tripleword.api.http.limiter import Limiter
from tripleword.api.http.middleware import RequestMiddleware
from tripleword.api.http.parsing import MAX_BODY
from tripleword.api.http.polling import QuickPolls
from tripleword.api.http.problems import handle_errors
from tripleword.api.oauth_endpoints import serve_oauth
from tripleword.api.pages import serve_pages
from tripleword.api.spec import DESCRIPTION, Spec, finish
from tripleword.app import import_all
from tripleword.app.service import Service


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async. Flask would inspect each hook and view again for every request."""
        return func


class _Number(IntegerConverter):
    regex = r"[0-9]{1,9}"


def create_app(service: Service) -> Flask:
    import_all()
    app = _new_app()
    app.request_class = WholeBodyRequest
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.extensions["tripleword"] = service

    @app.before_request
    def name_operation() -> None:
        request.environ["tripleword.operation"] = (request.endpoint or "other").rpartition(".")[2]

    for blueprint in _blueprints():
        app.register_blueprint(blueprint)
    serve_oauth(app)
    serve_pages(app, openapi_spec)
    handle_errors(app)
    # Methods, as a `__call__` would add a C stack frame, which each waiting poll has to keep.
    edge: WSGIApplication = app.wsgi_app
    for layer in (QuickPolls, Limiter, RequestMiddleware):
        edge = layer(edge, service).wsgi_app
    proxies = service.settings.proxies
    app.wsgi_app = ProxyFix(edge, x_for=proxies, x_proto=proxies) if proxies else edge  # type: ignore[method-assign, assignment]
    return app


@cache
def openapi_spec() -> dict[str, Any]:
    """Made when it is first asked for, as it takes far longer than the rest of the app."""
    app, blueprints = _new_app(), _blueprints()
    app.config.update(API_TITLE="Tripleword", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    info = {"description": DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}}
    api = Spec(app, spec_kwargs={"info": info, "servers": [{"url": "/"}]})
    api.add_components()
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    return finish(json.loads(json.dumps(api.spec.to_dict())))


def _new_app() -> Flask:
    app = _App("tripleword", static_folder=None)
    app.url_map.merge_slashes = False
    app.url_map.converters["int"] = _Number
    return app


def _blueprints() -> list[Blueprint]:
    modules = pkgutil.iter_modules(resources.__path__)
    return [import_module(f"{resources.__name__}.{module.name}").blueprint for module in modules]
