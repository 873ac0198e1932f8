"""`tripleword play`."""

import shutil
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, urlsplit

import click

from tripleword_client import identity
from tripleword_client.cli.game_options import clock_text, complete_level, completer, game_options
from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.cli.seek_options import seek_options
from tripleword_client.client import Client
from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.models import Game, Lobby
from tripleword_client.printable import printable
from tripleword_client.terminal.narration import result_text, score_breakdown, seat_name

if TYPE_CHECKING:
    from tripleword_client.terminal.session import Session

_DEFAULT_LEVEL = "casual"
_LISTED = 20
_PATIENCE = 5  # seconds of retries, kept short so that a person soon hears of an outage
_ME: dict[str, Any] = {"players": ["me"]}
_SEATS: dict[str, dict[str, Any]] = {"me": _ME, "friend": {"invite": True}, "anyone": {}}


def _summary(game: Game) -> str:
    if game.status == "waiting":
        seats = ", ".join(seat.name or "(free seat)" for seat in game.seats)
    else:
        seats = ", ".join(f"{seat_name(game, index)} {seat.score}" for index, seat in enumerate(game.seats))
    state = "invited" if game.invited else "your turn" if game.my_turn else game.status
    return f"{state:<10} {seats}"


def _my_games(connection: Connection) -> dict[str, str]:
    client = connection.reader()
    games = islice(client.list_my_games(), _LISTED) if client.token else ()
    return {game.id: _summary(game) for game in games}


@click.command("play")
@click.argument("game_id", metavar="[GAME]", required=False, shell_complete=completer(_my_games))
@click.option("--new", is_flag=True, help="Start a new game, though another is unfinished.")
@click.option(
    "--level",
    metavar="LEVEL",
    shell_complete=complete_level,
    help=f"Play the computer at this level.  [default: {_DEFAULT_LEVEL}]",
)
@click.option("--friend", is_flag=True, help="Play a friend, who gets an invitation from you.")
@click.option("--pass-and-play", is_flag=True, help="Play somebody at this keyboard.")
@click.option("--solo", is_flag=True, help="Play alone.")
@click.option(
    "--against",
    multiple=True,
    metavar="SEAT",
    shell_complete=complete_level,
    help="Add a seat: a level, friend, anyone, me, a player's id, or a team as ID+ID. Up to three times.",
)
@click.option("--partner", multiple=True, metavar="PLAYER_ID", help="Share your seat, as a team.")
@click.option("--invite", metavar="CODE", help="The invitation to GAME that you were sent.")
@click.option("--watch", is_flag=True, help="Watch GAME without taking a seat.")
@click.option("--list", "listing", is_flag=True, help="Show your player id, your games and open games.")
@click.option("--sign-in", is_flag=True, help="Be the player that you are in your browser, from now on.")
@click.option("--sign-out", is_flag=True, help="Undo --sign-in.")
@click.option("--show-token", is_flag=True, help="Print your token, to be the same player elsewhere.")
@click.option("--rename", metavar="NAME", help="Change your name.")
@click.option("--delete-me", is_flag=True, help="Delete your player for good, after asking.")
@click.option("--plain", is_flag=True, help="Plain lines of text, as when NO_COLOR is set or in a pipe.")
@seek_options
@game_options
@connection_options
def command(
    game_id: str | None,
    new: bool,
    level: str | None,
    friend: bool,
    pass_and_play: bool,
    solo: bool,
    against: tuple[str, ...],
    partner: tuple[str, ...],
    invite: str | None,
    watch: bool,
    listing: bool,
    sign_in: bool,
    sign_out: bool,
    show_token: bool,
    rename: str | None,
    delete_me: bool,
    plain: bool,
    seek: dict[str, Any] | None,
    settings: dict[str, Any],
    connection: Connection,
) -> None:
    """Play in the terminal.

    GAME is the id or the link of a game to resume, join or watch. Without it, your latest unfinished
    game is resumed, or a new one against the computer begins.
    """
    others = [*["friend"] * friend, *["me"] * pass_and_play, *against]
    creates = bool(new or level or others or solo or partner or settings or seek is not None)
    if seek is not None and (level or others or solo or partner):
        raise click.UsageError("--seek finds your one opponent, so it goes with no other seat.")
    if game_id and creates:
        raise click.UsageError("Those options set up a new game, so they do not go with GAME.")
    if (watch or invite) and not game_id:
        raise click.UsageError("--watch and --invite need a GAME.")
    if solo and (level or others):
        raise click.UsageError("--solo leaves no seat for an opponent.")
    if sign_in and (connection.token or connection.name):
        raise click.UsageError("--sign-in asks the browser who you are, so give no --name or token.")
    changes = [rename is not None, delete_me, sign_out]
    if any(changes):
        if game_id or creates or sign_in or sum(changes) > 1:
            raise click.UsageError("Give --rename, --delete-me or --sign-out alone.")
        if sign_out:
            signed_out = identity.sign_out(Client(connection.url))
            click.echo("You are signed out." if signed_out else "You had not signed in through a browser.")
        else:
            _change_player(connection, rename)
        return
    if game_id and "/games/" in game_id:
        connection, game_id, invite = _read_link(game_id, connection, invite)
    if sign_in:
        _sign_in(Client(connection.url))
    client = connection.reader() if watch else connection.signed_in()
    client.patience = _PATIENCE
    if show_token:
        click.echo(client.token)
    elif listing:
        _list(client)
    else:
        if game_id:
            game = client.get_game(game_id) if watch else _join(client, game_id, invite)
        elif seek is not None:
            game = client.create_seek(**settings, **seek)
        elif not creates and (unfinished := _unfinished(client)):
            game = unfinished
        else:
            seats = [{"computer": level}] * bool(level) + _seats(client, others)
            seats = seats or ([] if solo else [{"computer": _DEFAULT_LEVEL}])
            game = client.create_game([{"players": ["me", *partner]}, *seats], **settings)
        _run_terminal(client, game, watch, plain)


def _sign_in(client: Client) -> None:
    def show(address: str) -> None:
        click.echo(f"Allow it in your browser. If none opens, go to:\n\n{printable(address)}\n", err=True)
        # On a thread, as some browsers' commands do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    player = identity.sign_in_with_browser(client, show)
    click.echo(printable(f"Signed in as {player.name}."), err=True)
    for name in identity.made_here(client):
        click.echo(printable(f"The player that you made here is kept: give --name {name}."), err=True)


def _change_player(connection: Connection, new_name: str | None) -> None:
    """Renames the player, or with no name deletes them."""
    client = connection.known()
    if new_name is not None:
        click.echo(printable(f"You are now {identity.rename(client, new_name).name}."))
        return
    name = printable(client.get_me().name)
    click.confirm(f"Delete {name} for good, and forfeit any unfinished games?", abort=True)
    identity.remove(client)
    click.echo(f"{name} has been deleted.")


def _read_link(link: str, connection: Connection, invite: str | None) -> tuple[Connection, str, str | None]:
    server, _, rest = link.rpartition("/games/")
    server, parts = server.removesuffix("/v1"), urlsplit(rest)
    if server != connection.url.rstrip("/") and connection.token:
        raise click.UsageError("That link is to another server than your token's. Name it with --url.")
    sent = parse_qs(f"{parts.query}&{parts.fragment}").get("invite", [None])[0]
    return replace(connection, url=server), parts.path.strip("/"), invite or sent


def _seats(client: Client, words: Sequence[str]) -> list[dict[str, Any]]:
    levels = {level.name: {"computer": level.name} for level in client.list_levels()} if words else {}
    return [(levels | _SEATS).get(word, {"players": word.split("+")}) for word in words]


def _unfinished(client: Client) -> Game | None:
    games = [game for game in client.wait_for_my_games().games if not game.invited]
    return max(
        games, key=lambda game: (game.my_turn, game.status == "playing", game.updated_at), default=None
    )


def _join(client: Client, game_id: str, invite: str | None) -> Game:
    """Takes a seat if there is one to take. A private game is hidden until its invitation has been used."""
    try:
        game = client.get_game(game_id)
    except ApiError as error:
        if error.code != "not_found" or not invite:
            raise
    else:
        seated = game.my_seats and not game.invited
        has_room = game.invited or any(seat.kind == "open" and not seat.taken for seat in game.seats)
        if seated or not (invite or (game.status == "waiting" and has_room)):
            return game
    return client.take_seat(game_id, invite=invite)


def _list(client: Client) -> None:
    me = client.get_me()
    click.echo(printable(f"You are {me.name}, player {me.id}."))
    lobby = client.wait_for_lobby(limit=2 * _LISTED)
    awaiting = chain(
        client.items(Game, "list_my_games", my_turn=True),
        (game for game in client.list_my_games(status="waiting") if game.invited),
    )
    newest = islice(client.list_my_games(), _LISTED)
    mine = list({game.id: game for game in (*islice(awaiting, _LISTED), *newest)}.values())
    sections = {
        "Your games": {game.id: _summary(game) for game in mine},
        "Open games": {game.id: _offer(game, lobby) for game in lobby.games if not game.my_seats},
    }
    for title, lines in sections.items():
        if lines:
            click.echo(f"\n{title}")
        for game_id, text in islice(lines.items(), _LISTED):
            click.echo(printable(f"  {game_id}  {text}"))


def _offer(game: Game, lobby: Lobby) -> str:
    """Who waits in an open game, and on what terms."""
    waiting = [
        f"{player.name} ({rating.rating}{'?' * rating.provisional})"
        for seat in game.seats
        for player in seat.players
        if (rating := lobby.ratings.get(player.id))
    ]
    least, most = (game.seek.min_rating, game.seek.max_rating) if game.seek else (None, None)
    terms = [
        clock_text(game.clock),
        game.lexicon,
        len(game.seats) != 2 and f"{len(game.seats)} seats",
        game.rated and "rated",
        game.prearranged and "chosen tiles",
        least and f"from {least}",
        most and f"up to {most}",
    ]
    return f"{', '.join(waiting) or 'nobody yet'}: {', '.join(str(term) for term in terms if term)}"


def _run_terminal(client: Client, game: Game, watch: bool, plain: bool) -> None:
    # Imported late, because every other command would wait for the terminal library to load.
    from tripleword_client.terminal.drawing import board_width, uses_colour
    from tripleword_client.terminal.lines import LineInterface
    from tripleword_client.terminal.screen import ROWS_BESIDES_BOARD, SIDE_WIDTH, FullScreenInterface
    from tripleword_client.terminal.session import Session

    colour = uses_colour() and not plain
    columns, rows = shutil.get_terminal_size()
    fits = columns > board_width(game) + SIDE_WIDTH and rows >= len(game.board) + ROWS_BESIDES_BOARD
    session = Session(client, game, watching=watch)
    try:
        if colour and fits and sys.stdin.isatty():
            FullScreenInterface(session).run()
            for text in filter(None, [*score_breakdown(session.game), result_text(session.game)]):
                click.echo(printable(text))
        else:
            LineInterface(session, colour).run()
    except KeyboardInterrupt:
        click.echo()
    finally:
        session.closed.set()
    _withdraw_seek(session)
    _print_how_to_resume(session)


def _withdraw_seek(session: "Session") -> None:
    """A timed one would otherwise go on being paired until it lapsed."""
    game = session.game
    if game.status == "waiting" and game.seek and game.seek.lapses and session.seat is not None:
        with suppress(TriplewordError):
            with suppress(ApiError):  # it has just been paired
                session.client.cancel_game(game.id)
                click.echo("Your seek is withdrawn.")
            session.update(session.client.get_game(game.id))


def _print_how_to_resume(session: "Session") -> None:
    game = session.game
    if game.status == "over" or session.seat is None:
        return
    clock = " Its clock runs on." if game.clock and game.status == "playing" else ""
    for text in [*session.invitations(), f"The game is kept.{clock} Resume it with: {session.command()}"]:
        click.echo(printable(text))
