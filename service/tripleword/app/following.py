"""Finding players by name, and keeping a list of those that one follows."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tripleword.app import accounts, charges, personal_data, presence, quotas
from tripleword.app.service import Service
from tripleword.presenters.games import present_player
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import directory, follows, players, ratings
from tripleword.store.core.ids import is_id
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments.ratings import Rating

MAX_FOLLOWS = 500


class Profile(Struct, frozen=True):
    """A player, with what tells them from another of the same name."""

    player: Player
    rating: Rating
    online: bool
    followed: bool


def profiles(service: Service, reader: Player | None, found: Sequence[Player]) -> list[Profile]:
    ids = [player.id for player in found]
    online = presence.online_among(service, ids)
    followed = set(follows.followed_by(service.redis, reader.id)) if reader else set()
    return [
        Profile(player, rating, player.id in online, player.id in followed)
        for player, rating in zip(found, ratings.of_players(service.redis, found), strict=True)
    ]


def search(service: Service, text: str, start: int, limit: int) -> Page[Player]:
    """A player's id finds that player alone, whatever others have named themselves."""
    if is_id(text) and (player := players.load(service.redis, text)):
        return Page([player][start:])
    return directory.search(service.redis, text, start, limit)


def followed(service: Service, player: Player, online: bool | None = None) -> list[Player]:
    """The latest first."""
    ids = follows.followed_by(service.redis, player.id)
    if online is not None:
        present = presence.online_among(service, ids)
        ids = [each for each in ids if (each in present) == online]
    return list(filter(None, players.load_many(service.redis, ids)))


def follow(service: Service, caller: Player, player_id: str) -> None:
    if player_id == caller.id:
        raise invalid("You cannot follow yourself.")
    accounts.find(service, player_id)
    ids, transaction = follows.followed_by(service.redis, caller.id), service.transaction()
    if player_id in ids:
        return
    deleted = [
        each for each, found in zip(ids, players.load_many(service.redis, ids), strict=True) if not found
    ]
    refusal = quotas.over_quota(f"You follow {MAX_FOLLOWS} players, which is the most allowed.")
    follows.limit(transaction, caller.id, MAX_FOLLOWS + len(deleted), refusal)
    follows.unfollow(transaction, caller.id, deleted)
    follows.follow(transaction, caller.id, player_id, service.now())
    charges.charge_entries(service, transaction, caller.id, "follows", len(ids), len(ids) - len(deleted) + 1)
    transaction.commit()


def unfollow(service: Service, caller: Player, player_id: str) -> None:
    ids, transaction = follows.followed_by(service.redis, caller.id), service.transaction()
    if player_id in ids:
        follows.unfollow(transaction, caller.id, [player_id])
        charges.charge_entries(service, transaction, caller.id, "follows", len(ids), len(ids) - 1)
        transaction.commit()


def _export(service: Service, player: Player) -> Iterator[object]:
    return map(present_player, followed(service, player))


def _unlist(service: Service, transaction: Transaction, player_id: str) -> None:
    directory.remove(transaction, accounts.find(service, player_id))


personal_data.declare("follows", keys=["follows"], export=_export)
personal_data.declare("directory", forget=_unlist)
