"""Who may moderate, and whom. Nobody but the operator may judge a moderator or a matter of their own."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import managed
from tripleword.store.moderation import moderators


class Moderator(Struct, frozen=True):
    id: str | None  # None for the operator


OPERATOR = Moderator(None)


def is_moderator(service: Service, player_id: str) -> bool:
    return moderators.has(service.redis, player_id)


def objection(
    service: Service, by: Moderator, accused: Sequence[str], parties: Iterable[str] = ()
) -> str | None:
    """Why this moderator must leave a matter to others. `parties` are the others who have a stake in it."""
    concerned = [*accused, *parties]
    if by == OPERATOR or not concerned:
        return None
    accounts = {
        each: manager or each for each, manager in managed.managers_of(service.redis, concerned).items()
    }
    if by.id in accounts.values():
        return (
            "This concerns you, or a player that you manage. Leave it to another moderator or the operator."
        )
    if any(is_moderator(service, accounts[each]) for each in accused):
        return "This concerns a moderator, so only the operator can do it."
    return None


def check_impartial(
    service: Service, by: Moderator, accused: Sequence[str], parties: Iterable[str] = ()
) -> None:
    if found := objection(service, by, accused, parties):
        raise Refusal(ApiCode.FORBIDDEN, found)
