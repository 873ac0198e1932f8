from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, reader, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply, short_page
from tripleword.api.schemas.following import FollowsQuery, ProfilePage, SearchQuery
from tripleword.app import following
from tripleword.presenters.players import present_profile
from tripleword.rules.seats import Player
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page

blueprint = Resource("following", "Finding players, and following them.")


def _profiles_reply(page: Page[Player]) -> Response:
    found = Page(following.profiles(service(), reader(), page.items), page.next)
    return page_reply(
        found, lambda each: present_profile(each.player, each.rating, each.online, each.followed)
    )


@blueprint.operation("GET /players", Access.ANYONE, cost=3, query=SearchQuery, reply=ProfilePage)
def search_players(query: dict[str, Any]) -> Response:
    """Find players by name

    Case and accents are ignored. Names are not unique, so show each player's `id` and rating too. The users
    of an app are found only by their ids. A page may be short: the list ends where `next` is null.
    """
    return _profiles_reply(following.search(service(), query["name"], query["cursor"] or 0, query["limit"]))


@blueprint.operation("GET /me/follows", Access.PLAYER, cost=5, query=FollowsQuery, reply=ProfilePage)
def list_follows(query: dict[str, Any]) -> Response:
    """List the players that you follow, the latest first"""
    return _profiles_reply(short_page(following.followed(service(), caller(), query["online"]), query))


@blueprint.operation("PUT /me/follows/<player_id>", Access.PLAYER, needs=Scope.PLAY, status=204)
def follow_player(player_id: str) -> None:
    """Follow a player

    They are not told, and only you see your list.
    """
    following.follow(service(), caller(), player_id)


@blueprint.operation(
    "DELETE /me/follows/<player_id>", Access.PLAYER, needs=Scope.PLAY, while_suspended=True, status=204
)
def unfollow_player(player_id: str) -> None:
    """Stop following a player"""
    following.unfollow(service(), caller(), player_id)
