from functools import partial
from typing import Any

import gevent
from flask import Response, request
from msgspec.structs import asdict

from tripleword.api.http import limiter
from tripleword.api.http.caller import caller, check_scope, reader, resolve_me, service
from tripleword.api.http.downloads import download
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply, page_reply, short_page
from tripleword.api.http.slots import download_slot
from tripleword.api.http.tournament_replies import offset_page, window
from tripleword.api.schemas import hosting as schemas
from tripleword.api.schemas.base import ShortListQuery, WaitQuery
from tripleword.api.schemas.tournaments import OffsetQuery
from tripleword.api.spec import BYTES
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.hosting import allowances, versions
from tripleword.presenters.hosting import present_version
from tripleword.rules.errors import Code
from tripleword.rules.hosting import Limits
from tripleword.sandbox.programs import MAX_BYTES
from tripleword.store.accounts.players import Scope
from tripleword.store.hosting import logs
from tripleword.store.hosting.versions import Details

blueprint = Resource("hosting", "Bots that the server runs. The player is a bot's id, or `me`.")

_BOT = "/players/<player_id>"
_VERSION = f"{_BOT}/versions/<int:number>"
_PIECE = 2**18
_BYTES_FOR_A_UNIT = 2**16  # of cost


@blueprint.operation("GET /hosting", Access.ANYONE, reply=schemas.HostingSchema)
def get_hosting() -> dict[str, Any]:
    """See whether this server hosts bots, and within what limits"""
    me = reader()
    return {
        "enabled": service().settings.hosted_bots,
        "limits": Limits(),
        "max_bytes": MAX_BYTES,
        "cpu_seconds": me and round(allowances.cpu_used(service(), me.id), 3),
        "cpu_quota": me and allowances.cpu_quota(service(), me.id),
    }


@blueprint.operation(
    f"PUT {_BOT}/program",
    Access.PLAYER,
    cost=20,
    at_most="30/hour",
    while_muted=False,
    query=schemas.UploadProgramQuery,
    takes={BYTES: "(what `tripleword pack` wrote)"},
    max_body=MAX_BYTES,
    reply=schemas.VersionSchema,
    status=202,
    errors=[ApiCode.HOSTING_OFF, Code.BAD_FILE],
)
def upload_program(player_id: str, query: Details) -> Response:
    """Upload your bot's next version

    The body is a WebAssembly component. A worker compiles it: wait on the version until its `status` is no
    longer `compiling`. From then on the server plays the bot's new games, and accepts its invitations.
    To repeat the latest upload changes nothing.
    """
    bot_id, data = resolve_me(player_id), bytearray()
    versions.check_may_upload(service(), caller(), bot_id)
    with download_slot():  # an upload is held in memory too
        for piece in iter(partial(request.stream.read, _PIECE), b""):
            data += piece
            limiter.spend(len(piece) // _BYTES_FOR_A_UNIT)
            gevent.sleep(0)
        version = versions.upload(service(), bot_id, bytes(data), query)
    return json_reply(
        present_version(bot_id, version), 202, f"/v1/players/{bot_id}/versions/{version.number}"
    )


@blueprint.operation(f"GET {_BOT}/versions", Access.ANYONE, query=ShortListQuery, reply=schemas.VersionPage)
def list_versions(player_id: str, query: dict[str, int]) -> Response:
    """List a hosted bot's versions, newest first

    Only its author sees one that is compiling or has failed.
    """
    bot_id = resolve_me(player_id)
    found = versions.visible(service(), reader(), bot_id)
    return page_reply(short_page(found, query), partial(present_version, bot_id))


@blueprint.operation(f"GET {_VERSION}", Access.ANYONE, query=WaitQuery, reply=schemas.VersionSchema)
def get_version(player_id: str, number: int, query: dict[str, float]) -> Response:
    """Look at a version, or wait for it to be compiled"""
    bot_id = resolve_me(player_id)
    version = versions.wait_for(service(), reader(), bot_id, number, query["wait"])
    return json_reply(present_version(bot_id, version))


@blueprint.operation(
    f"PATCH {_VERSION}",
    Access.PLAYER,
    while_muted=False,
    body=schemas.VersionChangesSchema,
    reply=schemas.VersionSchema,
)
def edit_version(player_id: str, number: int, body: dict[str, Any]) -> Response:
    """Publish a version of your bot, or change what it says"""
    bot_id = resolve_me(player_id)
    return json_reply(present_version(bot_id, versions.edit(service(), caller(), bot_id, number, body)))


@blueprint.operation(f"DELETE {_VERSION}", Access.PLAYER, cost=10, while_suspended=True, status=204)
def delete_version(player_id: str, number: int) -> None:
    """Delete a version of your bot

    If it was the latest, the one before plays again. With none left, the bot is no longer hosted. The games
    and tournaments that have it keep it until they end, and its storage comes back then.
    """
    versions.delete(service(), caller(), resolve_me(player_id), number)


@blueprint.operation(f"GET {_VERSION}/program", Access.ANYONE, cost=10, gives={"application/wasm": "asm"})
def download_program(player_id: str, number: int) -> Response:
    """Download a version's program

    It must be published, or your own.
    """
    version, chunks = versions.program(service(), reader(), resolve_me(player_id), number)
    if not version.details.published:
        check_scope(Scope.FULL)
    response = download(chunks, "application/wasm")
    response.content_length = version.size
    response.headers.set("Content-Disposition", "attachment", filename=f"{version.digest}.wasm")
    return response


@blueprint.operation(
    f"GET {_BOT}/logs", Access.PLAYER, needs=Scope.FULL, query=OffsetQuery, reply=schemas.LoggedGamePage
)
def list_logged_games(player_id: str, query: dict[str, Any]) -> Response:
    """List the games for which your hosted bot has a log, newest first

    They are its latest 200 in tournaments, and its latest 200 others.
    """
    bot, part = versions.check_author(service(), caller(), resolve_me(player_id)), window(query)
    found = logs.games(service().redis, bot.id, part.start, part.stop)
    return offset_page([{"game": each} for each in found], query)


@blueprint.operation(
    f"GET {_BOT}/logs/<game_id>",
    Access.PLAYER,
    needs=Scope.FULL,
    cost=3,
    query=OffsetQuery,
    reply=schemas.LoggedTurnPage,
)
def list_logged_turns(player_id: str, game_id: str, query: dict[str, Any]) -> Response:
    """Read what your hosted bot printed and used in each turn of a game"""
    bot, part = versions.check_author(service(), caller(), resolve_me(player_id)), window(query)
    if not logs.size(service().redis, bot.id, game_id):
        raise not_found("This bot has no log of that game. Only those of its latest games are kept.")
    return offset_page(
        list(map(asdict, logs.read(service().redis, bot.id, game_id, part.start, part.stop))), query
    )
