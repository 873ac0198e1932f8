"""`tripleword moderate`: the moderators' page, for a terminal or a script."""

import functools
import json
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.client import Client
from tripleword_client.printable import printable

Json = dict[str, Any]

_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1)}

_reason = click.option("--reason", required=True, help="One line, which the player is shown.")
_note = click.option("--reason", help="One line, for the log.")
_limit = click.option(
    "--limit", type=click.IntRange(1), default=50, show_default=True, help="The most to list."
)


@click.group("moderate")
def command() -> None:
    """Deal with reports, as a moderator or with the operator's token as --token."""


def _subcommand(line: Callable[[Json], str] | None = None) -> Callable[[Callable[..., Any]], click.Command]:
    """The function is given a `Client`. With `line`, it returns the items to print."""

    def register(action: Callable[..., Any]) -> click.Command:
        @functools.wraps(action)
        def run(connection: Connection, as_json: bool = False, **arguments: Any) -> None:
            with connection.reader() as client:
                items = action(client, **arguments)
                for item in items if line else ():
                    click.echo(printable(line(item)) if line and not as_json else json.dumps(item))

        flag = click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each item.")
        connected = connection_options(run)
        return command.command(action.__name__.replace("_", "-"))(flag(connected) if line else connected)

    return register


def _player(player: Json) -> str:
    return f"{player['name']} ({player['id']})"


def _joined(*parts: object) -> str:
    return "  ".join(str(part) for part in parts if part)


def _report(report: Json) -> str:
    kind, accused = report["type"], ", ".join(map(_player, report["accused"]))
    subject = (
        f"{kind} {accused}" if kind == "player" else f"{kind} {report[kind]}{accused and ' of '}{accused}"
    )
    source = f"from {_player(report['reporter'])}: {report['reason']}"
    return _joined(report["id"], report["at"][:16], subject, report["text"] and f'"{report["text"]}"', source)


def _message(message: Json) -> str:
    return _joined(message["number"], f"{_player(message['player'])}: {message['text']}")


def _act(act: Json) -> str:
    return _joined(
        act["id"],
        act["at"][:16],
        act["moderator"]["name"] if act["moderator"] else "operator",
        act["type"],
        act["undoes"],
        act["player"] and _player(act["player"]),
        act["game"] or act["tournament"],
        act["until"] and f"until {act['until'][:16]}",
        act["voiding"] and act["voiding"]["finished"] and f"games: {act['voiding']['games']}",
        " -> ".join(f'"{text}"' for text in (act["old_text"], act["new_text"]) if text),
        act["reason"],
        act["undone_by"] and "(undone)",
    )


def _end_of(context: click.Context, parameter: click.Parameter, length: str | None) -> str | None:
    if length is None:
        return None
    if not (found := re.fullmatch(r"([1-9]\d{0,4})([mhd])", length)):
        raise click.BadParameter("Give minutes, hours or days, such as 30m, 12h or 7d.")
    return (datetime.now(UTC) + int(found[1]) * _UNITS[found[2]]).isoformat()


_for = click.option(
    "--for",
    "until",
    callback=_end_of,
    metavar="TIME",
    help="Such as 12h or 7d. By default, until it is lifted.",
)


@_subcommand(_report)
@click.option("--closed", is_flag=True, help="Those that have been closed instead.")
@_limit
def reports(client: Client, closed: bool, limit: int) -> Iterable[Json]:
    """List the open reports, newest first."""
    return islice(client.items(dict, "list_reports", status="closed" if closed else "open"), limit)


@_subcommand(_message)
@click.argument("report")
def chat(client: Client, report: str) -> Iterable[Json]:
    """Read the chat of a reported game."""
    return client.items(dict, "list_reported_messages", report_id=report)


@_subcommand()
@click.argument("report")
@_note
def close(client: Client, report: str, reason: str | None) -> None:
    """Take a report out of the queue."""
    client.call("close_report", report_id=report, reason=reason)


@_subcommand(_act)
@click.argument("player")
@_reason
@_for
def mute(client: Client, player: str, reason: str, until: str | None) -> Iterable[Json]:
    """Stop a player from chatting."""
    return [client.call("mute_player", player_id=player, reason=reason, until=until)]


@_subcommand(_act)
@click.argument("player")
@_reason
@_for
def suspend(client: Client, player: str, reason: str, until: str | None) -> Iterable[Json]:
    """Stop a player from doing anything new."""
    return [client.call("suspend_player", player_id=player, reason=reason, until=until)]


@_subcommand()
@click.argument("kind", type=click.Choice(["mute", "suspension"]))
@click.argument("player")
def lift(client: Client, kind: str, player: str) -> None:
    """End a player's mute or suspension."""
    client.call(f"lift_{kind}", player_id=player)


@_subcommand(_act)
@click.argument("kind", type=click.Choice(["player", "game", "tournament"]))
@click.argument("subject", metavar="ID")
@click.argument("text", required=False)
@_reason
def rename(client: Client, kind: str, subject: str, text: str | None, reason: str) -> Iterable[Json]:
    """Replace a name or a title everywhere. Without TEXT, it gets a neutral one."""
    if kind == "player":
        return [client.call("replace_name", player_id=subject, name=text, reason=reason)]
    return [client.call(f"replace_{kind}_title", **{f"{kind}_id": subject}, title=text, reason=reason)]


@_subcommand()
@click.argument("kind", type=click.Choice(["game", "tournament"]))
@click.argument("subject", metavar="ID")
@_reason
def remove(client: Client, kind: str, subject: str, reason: str) -> None:
    """Remove a game or a tournament, for good."""
    client.call(f"cancel_{kind}", **{f"{kind}_id": subject}, reason=reason)


@_subcommand()
@click.argument("report")
@click.argument("number", type=click.IntRange(1))
@_reason
def remove_message(client: Client, report: str, number: int, reason: str) -> None:
    """Remove a message from the chat of a reported game, for good."""
    client.call("remove_message", report_id=report, number=number, reason=reason)


@_subcommand(_act)
@click.argument("player")
@_reason
@click.option("--since", metavar="DATE", help="Only games that ended then or later.")
def void(client: Client, player: str, reason: str, since: str | None) -> Iterable[Json]:
    """Void a cheat's rated games, and give their opponents the points back."""
    return [client.call("void_games", player_id=player, reason=reason, since=since)]


@_subcommand(_act)
@click.option("--player", metavar="ID", help="Only what is about this player.")
@click.option("--moderator", metavar="ID", help="Only what this moderator did.")
@_limit
def log(client: Client, player: str | None, moderator: str | None, limit: int) -> Iterable[Json]:
    """List what has been done, newest first."""
    return islice(client.items(dict, "list_acts", player=player, moderator=moderator), limit)


@_subcommand(_act)
@click.argument("entry")
@_note
def undo(client: Client, entry: str, reason: str | None) -> Iterable[Json]:
    """Undo an entry of the log."""
    return [client.call("undo_act", act_id=entry, reason=reason)]


@_subcommand(_player)
@click.option("--add", metavar="ID", help="Name this player as one. It takes the operator's token.")
@click.option("--remove", metavar="ID", help="Dismiss this one. It takes the operator's token.")
def moderators(client: Client, add: str | None, remove: str | None) -> Iterable[Json]:
    """List the moderators."""
    if add:
        client.call("add_moderator", player_id=add)
    if remove:
        client.call("remove_moderator", player_id=remove)
    return client.items(dict, "list_moderators")
