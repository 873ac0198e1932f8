"""`tripleword openapi`."""

import click
import yaml

from tripleword.api.app import openapi_spec


def spec_as_yaml() -> str:
    spec = openapi_spec()
    ordered = {name: spec[name] for name in ("openapi", "info", "servers", "tags", "paths", "components")}
    return yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


@click.command("openapi")
def command() -> None:
    """Print the API's OpenAPI spec."""
    click.echo(spec_as_yaml(), nl=False)
