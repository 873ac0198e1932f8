import click
import pytest
from click.testing import CliRunner

from tripleword.cli.flags import common_flags


@click.command()
@common_flags
def show(public_url, **_):
    click.echo(public_url)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        ("https://Play.Example/", "https://play.example"),
        ("https://play.example:443", "https://play.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://spiel.bücher.example", "https://spiel.xn--bcher-kva.example"),
    ],
)
def test_the_public_url_is_spelt_as_a_browser_spells_its_origin(given, origin):
    assert CliRunner().invoke(show, ["--public-url", given]).output == f"{origin}\n"


@pytest.mark.parametrize(
    "given", ["play.example", "https://a.example/games", "ftp://a.example", "http://a:b"]
)
def test_a_public_url_that_is_no_origin_is_refused(given):
    assert "such as https://play.example" in CliRunner().invoke(show, ["--public-url", given]).stderr
