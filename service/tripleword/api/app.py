"""The application factory."""

import json
import pkgutil
from importlib import import_module
from typing import Any

import msgspec
from flask import Flask, request
from flask.json.provider import JSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from tripleword.api import resources
from tripleword.api.edge import Edge
from tripleword.api.limits import limit_rates
from tripleword.api.pages import serve_pages
from tripleword.api.parsing import MAX_BODY
from tripleword.api.polling import QuickPolls
from tripleword.api.problems import handle_errors
from tripleword.api.spec import DESCRIPTION, Spec, add_header_parameters
from tripleword.play.service import Service


class _Json(JSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return msgspec.json.encode(obj).decode()

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        return msgspec.json.decode(s)


class _Number(IntegerConverter):
    regex = r"[0-9]{1,9}"


def create_app(service: Service) -> Flask:
    app = Flask("tripleword", static_folder=None)
    app.json = _Json(app)
    app.url_map.merge_slashes = False
    app.url_map.converters["int"] = _Number
    app.config.update(
        API_TITLE="Tripleword", API_VERSION="1", OPENAPI_VERSION="3.1.0", MAX_CONTENT_LENGTH=MAX_BODY
    )
    app.extensions["tripleword"] = service

    @app.before_request
    def name_operation() -> None:
        request.environ["tripleword.operation"] = (request.endpoint or "other").rpartition(".")[2]

    app.extensions["openapi"] = spec = _mount_resources(app)
    serve_pages(app, spec)
    handle_errors(app)
    limit_rates(app, service)
    edge = Edge(QuickPolls(app.wsgi_app, service), service)
    proxies = service.settings.proxies
    app.wsgi_app = ProxyFix(edge, x_for=proxies, x_proto=proxies) if proxies else edge  # type: ignore[method-assign, assignment]
    return app


def _mount_resources(app: Flask) -> dict[str, Any]:
    """Returns the spec that describes them."""
    info = {"description": DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}}
    api = Spec(app, spec_kwargs={"info": info, "servers": [{"url": "/"}]})
    modules = [
        import_module(f"{resources.__name__}.{each.name}")
        for each in pkgutil.iter_modules(resources.__path__)
    ]
    api.add_components()
    for module in modules:
        api.register_blueprint(module.blueprint)
    return add_header_parameters(json.loads(json.dumps(api.spec.to_dict())))
