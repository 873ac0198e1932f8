"""Replacing a name or a title in games, with their chat and their reviews."""

from collections.abc import Sequence

from msgspec.structs import replace

from tripleword.app.games import deleting, saving
from tripleword.app.service import Service
from tripleword.rules import renaming as edits
from tripleword.rules.errors import invalid
from tripleword.rules.events import Event, Renamed
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.store.accounts.renamings import Renaming
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, messages, rewriting
from tripleword.store.games.messages import Message


def rename(service: Service, game_ids: Sequence[str], player_id: str, renaming: Renaming) -> None:
    def edit(game: Game, events: list[Event]) -> list[Event]:
        events = edits.with_name(events, player_id, renaming.name)
        return edits.without_words_of(game, events, player_id) if renaming.erases else events

    def edit_message(message: Message) -> Message:
        if message.player.id != player_id:
            return message
        sender = replace(message.player, name=renaming.name)
        return replace(message, player=sender, text="" if renaming.erases else message.text)

    @retried
    def rewrite(ids: list[str]) -> None:
        transaction = service.transaction()
        rewriting.rewrite(service.redis, service.archive, transaction, ids, edit)
        messages.rewrite(service.redis, service.archive, transaction, ids, edit_message)
        for game_id in ids:
            deleting.delete_reviews(service, transaction, game_id)  # they name the seats
        transaction.commit()

    unfinished = [
        each.id for each in games.load_many(service.redis, game_ids) if each.status is not Status.OVER
    ]
    for game_id in unfinished:  # each alone, as a move in any of them makes the transaction start again
        rewrite([game_id])
        saving.update(service, game_id, _tell_followers)
    rewrite([each for each in game_ids if each not in unfinished])


def _tell_followers(stored: Game, change: Change) -> Change:
    return change if change.game.status is Status.OVER else change.then(Renamed())


def stage_title(service: Service, transaction: Transaction, game_id: str, title: str | None) -> str | None:
    """Of an imported record. Returns the old one."""
    terms = saving.load(service, game_id).terms
    if not terms.imported:
        raise invalid("Only an imported record has a title.")
    rewriting.rewrite(
        service.redis,
        service.archive,
        transaction,
        [game_id],
        lambda _, events: edits.with_title(events, title),
    )
    return terms.title
