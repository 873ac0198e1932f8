from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply, short_page
from tripleword.api.schemas import chat as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.app import blocking, names
from tripleword.app.games import chat
from tripleword.presenters.chat import present_message
from tripleword.rules.errors import Code
from tripleword.rules.seats import Player
from tripleword.store.accounts import blocks, players
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page
from tripleword.store.games.messages import Message

blueprint = Resource("chat", "Messages among a game's players, and not hearing from somebody.")


def _recall_message(outcome: str) -> Message:
    game_id, number = outcome.split()
    return chat.find(service(), caller(), game_id, int(number))


@blueprint.operation(
    "POST /games/<game_id>/messages",
    Access.PLAYER,
    at_most="20/minute",
    needs=Scope.PLAY,
    while_muted=False,
    body=schemas.MessageRequestSchema,
    reply=schemas.MessageSchema,
    status=201,
    errors=[Code.NOT_YOUR_SEAT, Code.GAME_OVER],
    recall=_recall_message,
)
def send_message(game_id: str, body: dict[str, Any]) -> Message:
    """Say something to a game's players

    The game's version does not change. The chat closes an hour after the game ends.
    """
    return chat.send(service(), caller(), game_id, body["text"], receipt())


@blueprint.operation(
    "GET /games/<game_id>/messages",
    Access.PLAYER,
    query=schemas.MessagesQuery,
    reply=schemas.MessagePage,
    errors=[Code.NOT_YOUR_SEAT],
)
def list_messages(game_id: str, query: dict[str, Any]) -> Response:
    """List a game's messages, or wait for more

    The earliest come first, without those that you have muted or blocked. To wait for events and messages
    in one request, give the game's events `messages_after`.
    """
    game, after = chat.game_of(service(), caller(), game_id), query.get("cursor", query["after"])
    game = chat.wait_for_news(service(), caller(), game, after, None, query["wait"])
    found = chat.read(service(), caller(), game, after, query["limit"])
    page = Page(found.messages, str(found.last) if found.more else None)
    return page_reply(page, present_message, last_message=found.last, muted=found.muted)


@blueprint.operation(
    "PUT /games/<game_id>/mute",
    Access.PLAYER,
    needs=Scope.PLAY,
    while_suspended=True,
    status=204,
    errors=[Code.NOT_YOUR_SEAT],
)
def mute_chat(game_id: str) -> None:
    """Hide the others' messages in a game

    They are not told.
    """
    chat.set_muted(service(), caller(), game_id, True)


@blueprint.operation(
    "DELETE /games/<game_id>/mute",
    Access.PLAYER,
    needs=Scope.PLAY,
    while_suspended=True,
    status=204,
    errors=[Code.NOT_YOUR_SEAT],
)
def unmute_chat(game_id: str) -> None:
    """Show the others' messages in a game again"""
    chat.set_muted(service(), caller(), game_id, False)


@blueprint.operation("GET /me/blocks", Access.PLAYER, query=ShortListQuery, reply=schemas.BlockPage)
def list_blocks(query: dict[str, int]) -> Page[Player]:
    """List the players that you have blocked, the latest first"""
    ids = short_page(blocks.blocked_by(service().redis, caller().id), query)
    found = players.load_many(service().redis, ids.items)
    return Page(
        [player or Player(each, names.DELETED) for each, player in zip(ids.items, found, strict=True)],
        ids.next,
    )


@blueprint.operation(
    "PUT /me/blocks/<player_id>", Access.PLAYER, needs=Scope.PLAY, while_suspended=True, status=204
)
def block_player(player_id: str) -> None:
    """Block a player

    Their invitations are declined, and they cannot send more. They cannot take your open seats, be paired
    with your seeks or enter your tournaments, and you do not see their messages. The same goes for any
    players they manage.
    """
    blocking.block(service(), caller(), player_id)


@blueprint.operation(
    "DELETE /me/blocks/<player_id>", Access.PLAYER, needs=Scope.PLAY, while_suspended=True, status=204
)
def unblock_player(player_id: str) -> None:
    """Stop blocking a player"""
    blocking.unblock(service(), caller(), player_id)
