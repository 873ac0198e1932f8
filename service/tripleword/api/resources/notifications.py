from typing import Any

from tripleword.api.http.caller import caller, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.slots import waiting
from tripleword.api.schemas.base import PollQuery
from tripleword.api.schemas.notifications import NotificationsSchema
from tripleword.app import accounts, notifications

blueprint = Resource("notifications", "What a person should be told, whatever they are looking at.")


@blueprint.operation("GET /me/notifications", Access.PLAYER, query=PollQuery, reply=NotificationsSchema)
def list_notifications(query: dict[str, Any]) -> dict[str, Any]:
    """List what concerns you now, or wait for that to change

    Games that have begun, invitations, rematch offers, unanswered messages, and your tournaments'
    announcements and rulings. Each is listed while its cause stands, for at most a day. Bots get none.
    """
    with waiting(query["wait"]):
        version = notifications.wait_for_change(service(), caller(), query["after"], query["wait"])
    me = accounts.find(service(), caller().id)
    return {"items": notifications.current(service(), me), "version": version, "player": me}
