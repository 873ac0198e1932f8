"""Each turn's output, fuel, memory and traceback, which only the bot's author may read."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from tripleword.app import personal_data, quotas
from tripleword.app.service import Service
from tripleword.rules.game import Game
from tripleword.rules.seats import Player
from tripleword.sandbox.messages import Report
from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction
from tripleword.store.hosting import logs
from tripleword.store.hosting.logs import Turn

MAX_GAME_BYTES = 50_000  # of one bot's text in one game

_MOVE, _LAST_WORDS = 80, 200  # characters


def turn_of(game: Game, seat: int, report: Report) -> Turn:
    return Turn(
        version=game.version,
        seat=seat,
        move=report.move[:_MOVE],
        fault=report.fault,
        error=report.error,
        log=report.log,
        fuel=report.fuel,
        memory=report.memory,
        cpu_seconds=round(report.cpu_seconds, 4),
    )


def stage(service: Service, transaction: Transaction, game: Game, turns: Sequence[Turn]) -> None:
    """Past the game's limit, or with the account's storage full, a turn keeps only its figures."""
    for bot in {game.seats[turn.seat].players[0] for turn in turns}:
        if not players.load(service.redis, bot.id):
            continue
        players.expect_present(transaction, bot)
        if not (used := logs.size(service.redis, bot.id, game.id)):
            logs.begin(service.redis, transaction, bot.id, game.id, bool(game.terms.tournament))
        room, kept = 0 if quotas.is_full(service, bot.id) else MAX_GAME_BYTES - used, []
        for turn in (each for each in turns if game.seats[each.seat].has(bot.id)):
            size = len(json.encode(text)) if (text := turn.log + (turn.error or "")) else 0
            room -= size
            short = replace(turn, log="", error=turn.error and turn.error[-_LAST_WORDS:], cut=True)
            kept.append(short if size and room < 0 else turn)
        logs.add(transaction, bot.id, game.id, kept, service.now())


def _export(service: Service, player: Player) -> Iterator[Any]:
    for game_id in logs.games(service.redis, player.id):
        yield {"game": game_id, "turns": list(map(asdict, logs.read(service.redis, player.id, game_id)))}


def _forget(service: Service, transaction: Transaction, player_id: str) -> None:
    logs.delete(transaction, player_id, logs.games(service.redis, player_id))


personal_data.declare("bot_logs", keys=logs.KEYS, export=_export, forget=_forget)
