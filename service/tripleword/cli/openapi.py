"""`tripleword openapi`."""

import click
import yaml

from tripleword.api.app import create_app
from tripleword.play.service import Service
from tripleword.play.settings import Settings


def spec_as_yaml() -> str:
    spec = create_app(Service(Settings(rate_limit="off"))).extensions["openapi"]
    ordered = {name: spec[name] for name in ("openapi", "info", "servers", "tags", "paths", "components")}
    return yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


@click.command("openapi")
def command() -> None:
    """Print the API's OpenAPI spec."""
    click.echo(spec_as_yaml(), nl=False)
