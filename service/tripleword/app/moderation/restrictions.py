"""What holds a player back. An app's suspension or mute also holds for every player that it manages."""

from collections.abc import Sequence

from tripleword.app import payers
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.presenters.games import timestamp
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import managed
from tripleword.store.moderation import sanctions
from tripleword.store.moderation.sanctions import Kind, Sanction

CODES = {Kind.SUSPENSION: ApiCode.SUSPENDED, Kind.MUTE: ApiCode.MUTED}


def on(service: Service, player_id: str, kinds: Sequence[Kind] = tuple(Kind)) -> dict[Kind, Sanction]:
    """Where a player and its app both have one of a kind, the player's own."""
    ids = list(dict.fromkeys((payers.account_of(service, player_id), player_id)))
    return {each.kind: each for each in sanctions.in_force(service.redis, kinds, ids, service.now())}


def check(service: Service, player_id: str, kinds: Sequence[Kind]) -> None:
    for sanction in on(service, player_id, kinds).values():
        raise Refusal(CODES[sanction.kind], describe(sanction, player_id))


def unless_silenced(service: Service, player_id: str, words: str | None) -> str | None:
    """For words that come with an action which a muted or suspended player may still take."""
    return None if words and on(service, player_id) else words


def describe(sanction: Sanction, player_id: str) -> str:
    """What the player is told."""
    who = "You are" if sanction.player == player_id else "The app that you play through is"
    until = f" until {end[:10]} {end[11:16]} UTC" if (end := timestamp(sanction.until)) else ""
    return f"{who} {CODES[sanction.kind]}{until}. The reason: {sanction.reason}"


def suspended_among(service: Service, player_ids: Sequence[str]) -> dict[str, Sanction]:
    return among(service, player_ids, Kind.SUSPENSION)


def among(service: Service, player_ids: Sequence[str], kind: Kind) -> dict[str, Sanction]:
    """In two reads, however many they are."""
    managers = managed.managers_of(service.redis, player_ids) if player_ids else {}
    ids = list({*player_ids, *filter(None, managers.values())})
    found = {each.player: each for each in sanctions.in_force(service.redis, [kind], ids, service.now())}
    return {each: it for each in player_ids if (it := found.get(each) or found.get(managers[each] or ""))}
