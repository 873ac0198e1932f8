"""The kinds of personal data that every player has. Other modules declare their own."""

from collections.abc import Iterator

import msgspec

from tripleword.app import names, operator, payers, personal_data
from tripleword.app import ratings as rated
from tripleword.app.games import chat, reading
from tripleword.app.service import Service
from tripleword.app.webhooks import hooks
from tripleword.presenters.chat import present_message
from tripleword.presenters.games import Json, present_event, present_game, present_player, timestamp
from tripleword.rules.game import Game
from tripleword.rules.seats import Player
from tripleword.rules.view import view_of
from tripleword.store import webhooks
from tripleword.store.accounts import blocks, managed, notifications, players, presence, ratings
from tripleword.store.core.paging import every_item
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings
from tripleword.store.games.filters import GameFilter
from tripleword.store.tournaments import tournaments

_A_READ = 20


def _profile(service: Service, player: Player) -> Iterator[Json]:
    account, usage = payers.account_of(service, player.id), operator.usage(service, player.id)
    yield present_player(player) | {
        "manager": None if account == player.id else account,
        "stored_bytes": usage.stored_bytes,
        "quota_bytes": usage.quota_bytes,
    }


def _tokens(service: Service, player: Player) -> Iterator[Json]:
    for each in players.tokens(service.redis, player.id):
        times = {"created_at": timestamp(each.created_at), "expires_at": timestamp(each.expires_at)}
        yield {"id": each.id, "scope": each.scope, "recovery": each.recovery, "client": each.client} | times


def _blocks(service: Service, player: Player) -> Iterator[Json]:
    for player_id, name in names.shown(service, blocks.blocked_by(service.redis, player.id)).items():
        yield {"id": player_id, "name": name}


def _notifications(service: Service, player: Player) -> Iterator[Json]:
    for each in notifications.load(service.redis, player.id, service.now()):
        yield {"type": each.type, "at": timestamp(each.at)} | msgspec.to_builtins(each.subject)


def _rating(service: Service, player: Player) -> list[object]:
    return [rating] if (rating := ratings.load(service.redis, player.id)) else []


def _rating_history(service: Service, player: Player) -> Iterator[Json]:
    for each in every_item(lambda at: rated.history(service, player.id, int(at) if at else None, _A_READ)):
        opponents = list(map(msgspec.structs.asdict, each.opponents))
        yield msgspec.structs.asdict(each) | {"at": timestamp(each.at), "opponents": opponents}


def _forget_rating(service: Service, transaction: Transaction, player_id: str) -> None:
    ratings.forget(service.archive, transaction, player_id)


def _availability(service: Service, player: Player) -> Iterator[Json]:
    for each in presence.availabilities(service.redis, [player.id], service.now()):
        yield {"accepts": each.accepts, "until": timestamp(each.until)}


def _webhooks(service: Service, player: Player) -> Iterator[Json]:
    for hook in webhooks.of_players(service.reads, [player.id]):
        attempts = webhooks.attempts(service.redis, hook.id)
        yield {
            **{name: getattr(hook, name) for name in ("id", "url", "events", "managed", "disabled_reason")},
            "created_at": timestamp(hook.created_at),
            "attempts": [
                {"type": each.type, "at": timestamp(each.at), "status": each.status} for each in attempts
            ],
        }


def _managed_players(service: Service, player: Player) -> Iterator[Json]:
    for each in every_item(lambda cursor: managed.page(service.redis, player.id, None, cursor, _A_READ)):
        record = each.management
        yield present_player(each.player) | {
            "metadata": msgspec.Raw(record.metadata),
            "created_at": timestamp(record.created_at),
        }


def _tournaments(service: Service, player: Player) -> Iterator[Json]:
    for tournament_id in tournaments.ids_of_player(service.redis, player.id):
        if found := tournaments.with_table(service.redis, tournament_id):
            tournament, table = found
            entry: Json = {"id": tournament.id, "name": tournament.name, "status": tournament.status}
            for place, row in enumerate(table, 1):
                if row.id == player.id:
                    entry |= {"place": place, "games": row.games, "wins": row.wins, "spread": row.spread}
            if tournament.organiser.id == player.id:
                entry |= {
                    "description": tournament.description,
                    "announcements": _said(service, tournament_id),
                }
            yield entry | {"organiser": tournament.organiser.id == player.id}


def _said(service: Service, tournament_id: str) -> list[Json]:
    said = tournaments.announcements(service.redis, tournament_id)
    return [{"kind": each.kind, "text": each.text, "at": timestamp(each.at)} for each in said]


def _games(service: Service, player: Player) -> Iterator[Json]:
    wanted = GameFilter(contestant=player.id)
    for game in every_item(lambda at: reading.list_games(service, player, wanted, listings.ALL, at, _A_READ)):
        shown = present_game(view_of(game, player.id))
        yield shown | {
            "seats": [seat | {"invite": None} for seat in shown["seats"]],
            "events": list(map(present_event, reading.log_of(service, player, game).events)),
            "messages": _messages(service, player, game),
        }


def _games_left(service: Service, player: Player) -> Iterator[Json]:
    for game_id in listings.everything(service.redis, listings.left_by(player.id)):
        if (game := service.games.load(game_id)) and not game.seats_of(player.id):
            yield {"id": game.id, "messages": _messages(service, player, game)}


def _messages(service: Service, player: Player, game: Game) -> list[Json]:
    said = chat.stored_messages(service, game)
    return [present_message(each) for each in said if each.player.id == player.id and each.text]


personal_data.declare("profile", keys=["profile"], export=_profile)
personal_data.declare("tokens", keys=["tokens"], export=_tokens)
personal_data.declare("blocks", keys=["blocks"], export=_blocks)
personal_data.declare(
    "muted_games", keys=["mutes"], export=lambda service, player: blocks.muted_by(service.redis, player.id)
)
personal_data.declare("notifications", keys=["notifications", *notifications.PARTS], export=_notifications)
personal_data.declare("rating", export=_rating, forget=_forget_rating)
personal_data.declare("rating_history", export=_rating_history)
personal_data.declare(
    "availability",
    keys=["availability", "online", "ladders"],
    export=_availability,
    forget=lambda service, transaction, player_id: presence.unlist_bot(transaction, player_id),
)
personal_data.declare(
    "webhooks",
    keys=["webhooks"],
    export=_webhooks,
    forget=lambda service, transaction, player_id: hooks.stage_deleting_all(transaction, player_id),
)
personal_data.declare("managed_players", keys=["management", "managed:*"], export=_managed_players)
personal_data.declare("jobs", keys=["jobs"])
# Their lists are needed to take a deleted player's name out of them. See `names/replacing.py`.
personal_data.declare("tournaments", export=_tournaments)
personal_data.declare("games", export=_games)
personal_data.declare("games_left", export=_games_left)
