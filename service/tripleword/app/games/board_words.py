"""What the words of a game mean, without a hint of whether a challenge would succeed."""

from collections.abc import Sequence

from msgspec import Struct

from tripleword.app.games import reading
from tripleword.app.lexicons import words
from tripleword.app.service import Service
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.lexicons import lexicons
from tripleword.store.lexicons.lexicons import LexiconRecord


class Meaning(Struct, frozen=True):
    word: str
    can_be_challenged: bool = False
    valid: bool | None = None
    definition: str | None = None
    credit: str | None = None


class Meanings(Struct, frozen=True):
    has_definitions: bool
    words: list[Meaning]


def define(service: Service, reader: Player | None, game_id: str, typed: Sequence[str]) -> Meanings:
    game = reading.game_for(service, reader, game_id)
    if not (record := _lexicon(service, game)):
        return Meanings(False, list(map(Meaning, typed)))
    at_stake, over = _at_stake(game), game.status is Status.OVER
    meanings = [
        Meaning(each.word, can_be_challenged=True)
        if each.word.replace("[", "").replace("]", "") in at_stake
        else Meaning(each.word, False, each.valid if over else None, each.definition, each.credit)
        for each in words.judge(service, record, typed)
    ]
    return Meanings(record.has_definitions, meanings)


def _at_stake(game: Game) -> tuple[str, ...]:
    if game.status is Status.PLAYING and game.provisional and game.challengers():
        return game.provisional.move.words
    return ()


def _lexicon(service: Service, game: Game) -> LexiconRecord | None:
    """By name first, as two lists may have the same words and different definitions."""
    record = lexicons.named(service.redis, game.terms.lexicon)
    if record and record.digest == game.terms.lexicon_digest:
        return record
    return lexicons.by_digest(service.redis, game.terms.lexicon_digest)
