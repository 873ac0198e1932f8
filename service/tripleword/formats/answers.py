"""A bot's answer, as text, made into its action."""

from tripleword.formats.notation import parse_move
from tripleword.rules import challenges, turns
from tripleword.rules.events import Resigned
from tripleword.rules.history import Change


def take_answer(
    change: Change, seat: int, answer: str, dictionary: turns.Dictionary, note: str | None = None
) -> Change:
    """`answer` is a move in notation, `pass`, `challenge` or `resign`."""
    game, text = change.game, answer.strip()
    if text == "challenge":
        return challenges.challenge(change, seat, dictionary)
    if text == "resign":
        return turns.retire(change, Resigned(seat))
    move = parse_move("-" if text == "pass" else text, game.board, game.terms.tile_set)
    return turns.take_turn(change, seat, move, dictionary, note)
