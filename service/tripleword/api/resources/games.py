from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, grant, is_moderator, moderator, reader, resolve_me, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import for_token, game_reply, games_reply, json_reply, recall_game
from tripleword.api.schemas.games import (
    GamePage,
    GameQuery,
    GameSchema,
    GamesQuery,
    MyGamePage,
    MyGamesQuery,
    RackSchema,
)
from tripleword.api.schemas.history import filter_of
from tripleword.api.schemas.lobby import GameRequestSchema, JoinSchema, LeaveQuery
from tripleword.api.schemas.moderation import REMOVED, RemovalQuery
from tripleword.app import presence
from tripleword.app.errors import ApiCode
from tripleword.app.games import deleting, lobby, open_games, reading, saving
from tripleword.app.moderation import removing
from tripleword.app.push import watching
from tripleword.presenters.games import present_game
from tripleword.presenters.players import present_rating
from tripleword.rules.errors import Code, invalid
from tripleword.rules.game import Status
from tripleword.rules.view import view_of
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page
from tripleword.store.games import listings
from tripleword.store.games.filters import GameFilter
from tripleword.store.games.lobby import LobbyFilter

blueprint = Resource("games", "Creating, finding, joining and watching games.")

_WAITING_ONLY = [Code.NOT_YOUR_SEAT, Code.GAME_STARTED, Code.GAME_OVER]


@blueprint.operation(
    "POST /games",
    Access.PLAYER,
    cost=10,
    needs=Scope.PLAY,
    body=GameRequestSchema,
    reply=GameSchema,
    status=201,
    errors=[ApiCode.ASSISTANCE_OFF, ApiCode.BLOCKED, ApiCode.MUTED],
    recall=recall_game,
)
def create_game(body: lobby.GameRequest) -> Response:
    """Create a game

    It starts as soon as every seat is taken. If a listed bot does not accept such a game, it is cancelled
    at once, and the bot's seat says why in `declined`.
    """
    return game_reply(lobby.create(service(), caller(), body, receipt()), 201)


@blueprint.operation("GET /games", Access.ANYONE, cost=3, query=GamesQuery, reply=GamePage)
def list_games(query: dict[str, Any]) -> Response:
    """List public games

    The newest come first. With `player`, the private games that you may see are listed too. A filter
    may give a short page, even an empty one: the list ends where `next` is null.

    With `open`, it is the lobby, which leaves out the games of those you have blocked. It takes `lexicon`,
    `clock` and `rated`, and `after` and `wait` hold the reply until that part of the lobby has changed.
    """
    wanted = filter_of(query, resolve_me(query["player"]) if "player" in query else None)
    if not wanted.contestant and (wanted.opponent or wanted.outcome):
        raise invalid("opponent and outcome go with player.")
    selection = _selection(query, wanted)
    if query.get("open"):
        if "player" in query or selection not in (listings.ALL, Status.WAITING):
            raise invalid("open goes with neither player nor a status other than waiting.")
        return _lobby_reply(query)
    if "clock" in query or query["after"] is not None or query["wait"]:
        raise invalid("clock, after and wait go with open.")
    page = reading.list_games(service(), reader(), wanted, selection, query["cursor"], query["limit"])
    return games_reply(page, query["view"])


def _lobby_reply(query: dict[str, Any]) -> Response:
    wanted = LobbyFilter(query.get("lexicon"), query.get("clock"), query.get("rated"))
    found = open_games.read(
        service(), reader(), wanted, query["after"], query["wait"], query["cursor"], query["limit"]
    )
    ratings = {each.id: present_rating(each) for each in found.ratings}
    return games_reply(found.page, query["view"], version=found.version, ratings=ratings)


def _selection(query: dict[str, Any], wanted: GameFilter) -> str:
    if not wanted.finished_only:
        return str(query.get("status", listings.ALL))
    if query.get("status", Status.OVER) is not Status.OVER:
        raise invalid("That filter is of finished games, so it goes with no status but over.")
    if name := next(filter(query.get, ("open", "my_turn", "changed")), None):
        raise invalid(f"That filter is of finished games, so it does not go with {name}.")
    return Status.OVER


@blueprint.operation("GET /me/games", Access.PLAYER, query=MyGamesQuery, reply=MyGamePage)
def list_my_games(query: dict[str, Any]) -> Response:
    """List your games, or wait for any of them to change

    One waiting call serves all your games, invitations and endings included. Send the reply's `version`
    as the next `after`.
    """
    me, cursor, limit, view = caller(), query["cursor"], query["limit"], query["view"]
    if query.get("changed") and ("status" in query or query.get("my_turn")):
        raise invalid("changed goes with neither status nor my_turn.")
    wanted = filter_of(query, me.id)
    selection = _selection(query, wanted)
    presence.note_request(service(), grant(), query["wait"])
    if query.get("changed"):
        if cursor and not (cursor.isascii() and cursor.isdigit()):
            raise invalid("cursor: Not one that this list gave.")
        page, version = reading.wait_for_changes(
            service(), me.id, query["after"], query["wait"], int(cursor or 0), limit
        )
        shown = [
            game
            for game in page.items
            if reading.is_readable(game, me) and (not wanted.narrows or wanted.matches(game))
        ]
        return games_reply(Page(shown, page.next), view, version=version)
    version = reading.wait_for_player(service(), me, query["after"], query["wait"])
    if query.get("my_turn"):
        if selection not in (listings.ALL, Status.PLAYING):
            return games_reply(Page([]), view, version=version)
        selection = listings.MY_TURN
    return games_reply(
        reading.list_games(service(), me, wanted, selection, cursor, limit), view, version=version
    )


@blueprint.operation("GET /games/<game_id>", Access.ANYONE, cost=10, query=GameQuery, reply=GameSchema)
def get_game(game_id: str, query: dict[str, Any]) -> Response:
    """Look at a game, or wait for it to change

    With `after` and `wait`, the reply is held until the game is past that version or the time is up.
    """
    if not query["background"]:
        watching.note(service(), grant(), game_id, query["wait"])
    game = reading.wait_for_game(service(), reader(), game_id, query["after"], query["wait"])
    if "version" not in query:
        return game_reply(game)
    past = for_token(reading.game_at(service(), game, query["version"]), grant())
    return json_reply(present_game(view_of(past, reading.id_of(reader()), game)))


@blueprint.operation(
    "DELETE /games/<game_id>",
    Access.PLAYER_OR_OPERATOR,
    needs=Scope.PLAY,
    while_suspended=True,
    query=RemovalQuery,
    reply=GameSchema,
    errors=[*_WAITING_ONLY, ApiCode.SUSPENDED],
    doc=REMOVED,
)
def cancel_game(game_id: str, query: dict[str, Any]) -> Response:
    """Cancel a game that you created and that has not started

    If the operator or a moderator sends this for anybody else's game, that is removed for good, whether or
    not it has started.
    """
    if is_moderator() and saving.load(service(), game_id).terms.creator != reading.id_of(reader()):
        removing.remove_game(service(), moderator(), game_id, query["reason"])
        return Response(status=204, content_type="text/plain")
    return game_reply(lobby.cancel(service(), caller(), game_id))


@blueprint.operation(
    "DELETE /me/games/<game_id>",
    Access.PLAYER,
    while_suspended=True,
    status=204,
    errors=[ApiCode.GAME_NOT_OVER],
)
def delete_game(game_id: str) -> None:
    """Delete an import or a finished game, to get its storage back

    You, or players that you manage, must have made it and held every seat but the computers'. Rated games
    and a tournament's games are kept. Its chat, reviews and analyses go with it, and it cannot be undone.
    """
    deleting.delete_own(service(), caller(), game_id)


@blueprint.operation(
    "POST /games/<game_id>/seats",
    Access.PLAYER,
    needs=Scope.PLAY,
    body=JoinSchema,
    reply=GameSchema,
    status=201,
    errors=[Code.NOT_YOUR_SEAT, ApiCode.BLOCKED, Code.GAME_OVER, Code.SEAT_TAKEN],
    recall=recall_game,
)
def take_seat(game_id: str, body: dict[str, Any]) -> Response:
    """Take a seat

    The seat of a seek is only for an opponent that it could be paired with.
    """
    return game_reply(
        lobby.join(service(), caller(), game_id, body.get("seat"), body.get("invite"), receipt()), 201
    )


@blueprint.operation(
    "DELETE /games/<game_id>/seats/<int:seat>",
    Access.PLAYER,
    needs=Scope.PLAY,
    while_suspended=True,
    query=LeaveQuery,
    reply=GameSchema,
    errors=_WAITING_ONLY,
)
def leave_seat(game_id: str, seat: int, query: dict[str, Any]) -> Response:
    """Decline or leave a seat before the game starts

    A seat that was open, or by invitation, is so again. If a reserved seat has nobody left to take it,
    the game is cancelled.
    """
    return game_reply(lobby.leave(service(), caller(), game_id, seat, query["reason"]))


@blueprint.operation(
    "GET /games/<game_id>/racks/<int:seat>", Access.ANYONE, reply=RackSchema, errors=[Code.NOT_YOUR_SEAT]
)
def get_rack(game_id: str, seat: int) -> dict[str, Any]:
    """Look at a rack

    Your own at any time, and anyone's once the game is over.
    """
    view = view_of(reading.game_for(service(), reader(), game_id), reading.id_of(reader()))
    reading.check_rack_visible(view, seat)
    return {"seat": seat, "tiles": view.game.seats[seat].rack}
