from typing import Any

from tripleword.api.http.caller import caller, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.tournaments import OffsetQuery
from tripleword.api.schemas.usage import QuotaSchema, UsagePage, UsageSchema
from tripleword.app import operator
from tripleword.app.operator import Usage
from tripleword.store.core.paging import Page

blueprint = Resource("usage", "How much each account keeps on the server.")


@blueprint.operation("GET /me/usage", Access.PLAYER, reply=UsageSchema)
def get_my_usage() -> Usage:
    """See how much of your storage quota you have used

    An app's figures include its players'. A managed player is shown its own part alone.
    """
    return operator.usage(service(), caller().id)


@blueprint.operation("GET /usage", Access.OPERATOR, query=OffsetQuery, reply=UsagePage)
def list_usage(query: dict[str, Any]) -> Page[Usage]:
    """List accounts by what they store, the heaviest first"""
    return operator.heaviest(service(), query["cursor"] or 0, query["limit"])


@blueprint.operation("PUT /players/<player_id>/quota", Access.OPERATOR, body=QuotaSchema, reply=UsageSchema)
def set_quota(player_id: str, body: dict[str, Any]) -> Usage:
    """Set one account's storage quota

    A lower quota deletes nothing. It only stops the account from making more.
    """
    return operator.set_quota(service(), player_id, body["quota_bytes"])
