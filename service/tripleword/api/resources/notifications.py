from typing import Any

from tripleword.api.http.caller import caller, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.schemas.notifications import NotificationPage, NotificationsQuery
from tripleword.app import accounts, notifications

blueprint = Resource("notifications", "What a person should be told, whatever they are looking at.")


@blueprint.operation(
    "GET /me/notifications", Access.PLAYER, cost=3, query=NotificationsQuery, reply=NotificationPage
)
def list_notifications(query: dict[str, Any]) -> dict[str, Any]:
    """List what concerns you now, or wait for that to change

    Games that have begun, long clocks that are running out, invitations, rematch offers, unanswered messages,
    your tournaments' announcements and rulings, and what a moderator has done, the most urgent first. Each is
    listed while its cause stands, for at most a day unless it is a mute or a suspension. Bots get only those
    from a moderator.
    """
    version = notifications.wait_for_change(service(), caller(), query["after"], query["wait"])
    me = accounts.find(service(), caller().id)
    page = short_page(notifications.current(service(), me), query)
    return {"items": page.items, "next": page.next, "version": version, "player": me}
