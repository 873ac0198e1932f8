"""Challenging the latest play."""

from collections.abc import Collection

from tripleword.rules import events as ev
from tripleword.rules.ending import go_out
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.rules.moves import Play
from tripleword.rules.scoring import Word, runs_formed, score_play
from tripleword.rules.tiles import letter_of
from tripleword.rules.turns import Dictionary, advance, check_playing, phonies


def check_may_challenge(game: Game, seat: int) -> None:
    check_playing(game)
    if seat not in game.challengers():
        raise Refusal(Code.NOTHING_TO_CHALLENGE, "There is no play that you can challenge now.")


def words_at_stake(game: Game) -> tuple[Word, ...]:
    """The words that the provisional play formed."""
    assert game.provisional is not None
    tiles = game.provisional.move.tiles
    return score_play(game.terms.layout, game.terms.tile_set, game.board.lift(tiles), Play(tiles)).words


def would_succeed(game: Game, dictionary: Dictionary) -> bool:
    """A computer asks this after every play, so the words are not scored."""
    runs = runs_formed(game.board, Play(game.provisional.move.tiles)) if game.provisional else []
    return any(tuple([letter_of(placed.tile) for placed in run]) not in dictionary for run in runs)


def challenge(change: Change, seat: int, dictionary: Dictionary, named: Collection[str] = ()) -> Change:
    """Tests the words named, in upper case, or else every word that the play formed."""
    game = change.game
    check_may_challenge(game, seat)
    assert game.provisional is not None
    move = game.provisional.move
    if strays := sorted(set(named) - set(move.words)):
        raise invalid(f"The play formed {', '.join(move.words)}, and not {', '.join(strays)}.")
    words = [word for word in words_at_stake(game) if not named or word.text in named]
    bad = phonies(words, dictionary)
    points = -move.score if bad else game.terms.options.challenge.bonus
    tested = tuple(word.text for word in words)
    change = change.then(ev.Challenged(seat, move.seat, bool(bad), tested, bad, points))
    return go_out(change, move.seat) if game.going_out and not bad else advance(change)
