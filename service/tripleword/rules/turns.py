"""Playing, exchanging, passing and giving up."""

from collections.abc import Iterable
from typing import Protocol

from tripleword.rules import bag, ending
from tripleword.rules import events as ev
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.options import ChallengeRule, ExchangeRule
from tripleword.rules.scoring import Scored, Word, score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.seats import Fault
from tripleword.rules.tiles import RACK_SIZE, Tiles, remove

# A real game has under 100 events. Without a limit, 100 scoreless rounds between plays make 40,000.
MAX_EVENTS = 1500
MAX_NOTE = 500  # characters


class Dictionary(Protocol):
    def __contains__(self, word: Tiles, /) -> bool: ...


def check_playing(game: Game) -> None:
    if game.status is Status.WAITING:
        raise Refusal(Code.GAME_NOT_STARTED, "The game is still waiting for its players.")
    if game.status is Status.OVER:
        raise Refusal(Code.GAME_OVER, "The game is over.")


def check_may_pass(game: Game, seat: int) -> None:
    check_playing(game)
    if seat != game.turn:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    if game.window_ends is not None:
        raise Refusal(Code.CHALLENGE_WINDOW_OPEN, "Wait a moment: the others may still challenge.")


def check_may_play(game: Game, seat: int) -> None:
    check_may_pass(game, seat)
    if game.going_out:
        raise Refusal(Code.MUST_ACCEPT_OR_CHALLENGE, "That play went out: pass to accept it, or challenge.")


def check_may_exchange(game: Game, seat: int, count: int = 1) -> None:
    check_may_play(game, seat)
    options, left = game.terms.options, game.bag_count
    if options.exchange_limit(left) < min(count, RACK_SIZE):
        needed = max(options.exchange_minimum, count if options.exchange is ExchangeRule.DRAW_FIRST else 0)
        raise Refusal(Code.BAG_TOO_SMALL, f"That exchange needs {needed} in the bag, which holds {left}.")


def check_may_resign(game: Game, seat: int) -> None:
    check_playing(game)
    if game.seats[seat].retired:
        raise Refusal(Code.NOT_YOUR_TURN, "You are out of this game.")
    if game.going_out and seat in game.going_out.accepted:
        raise Refusal(Code.NOT_YOUR_TURN, "You have already accepted the last play.")


def check_may_call_off(game: Game, seat: int) -> None:
    check_may_resign(game, seat)
    if game.terms.tournament:
        raise Refusal(Code.GAME_STARTED, "A tournament's game cannot be called off. You can resign instead.")
    if not game.yet_to_move or game.going_out:
        raise Refusal(Code.GAME_STARTED, "Every side has moved. You can resign instead.")


def pass_ends_game(game: Game) -> bool:
    """Whether the game ends if the seat on turn passes, or has any other turn that scores nothing."""
    if game.turn is None:
        return False
    rounds, seats = game.terms.options.scoreless_rounds, map(game.seats.__getitem__, game.active)
    could = all(seat.scoreless + seat.lost_turns + 1 >= rounds for seat in seats)
    if not (could or game.going_out or game.version + 1 >= MAX_EVENTS):
        return False
    passed = Change(game, game.updated_at).then(ev.Passed(game.turn, accepts=bool(game.going_out)))
    return advance(passed).game.status is Status.OVER


def take_turn(
    change: Change, seat: int, move: Move, dictionary: Dictionary, note: str | None = None
) -> Change:
    if isinstance(move, Play):
        return play(change, seat, move, dictionary, note)
    if isinstance(move, Exchange):
        return exchange(change, seat, move.tiles, note)
    return pass_turn(change, seat, note=note)


def preview(game: Game, seat: int, move: Play, dictionary: Dictionary) -> Scored:
    """What a play would score. Its words are looked up only under the void rule."""
    terms = game.terms
    remove(game.seats[seat].rack, move.used)
    scored = score_play(terms.layout, terms.tile_set, game.board, move)
    if terms.options.challenge is ChallengeRule.VOID and (bad := phonies(scored.words, dictionary)):
        raise Refusal(Code.INVALID_WORDS, _why_invalid(game, bad, dictionary))
    return scored


def _why_invalid(game: Game, words: tuple[str, ...], dictionary: Dictionary) -> str:
    """A word may be good, but laid with two tiles where it needs one of two letters."""
    tile_set, unknown, sentences = game.terms.tile_set, [], []
    for word in words:
        if tiles := next((each for each in tile_set.spellings(word) if each in dictionary), None):
            long = " and ".join(dict.fromkeys(tile for tile in tiles if len(tile) > 1))
            needs = f"the {long} tile" if long else "separate tiles"
            sentences.append(f"{word} needs {needs}: {'-'.join(tiles)}.")
        else:
            unknown.append(word)
    if unknown:
        sentences.insert(0, f"Not in the {game.terms.lexicon} dictionary: {', '.join(unknown)}.")
    return " ".join(sentences)


def phonies(words: Iterable[Word], dictionary: Dictionary) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.text for word in words if word.tiles not in dictionary))


def phonies_of(move: Move, view: SeatView, dictionary: Dictionary) -> tuple[str, ...]:
    words = score_play(view.layout, view.tile_set, view.board, move).words if isinstance(move, Play) else ()
    return phonies(words, dictionary)


def play(change: Change, seat: int, move: Play, dictionary: Dictionary, note: str | None = None) -> Change:
    check_may_play(change.game, seat)
    scored = preview(change.game, seat, move, dictionary)
    words = tuple(word.text for word in scored.words)
    return lay(change, seat, move, scored.notation, words, scored.score, note)


def lay(
    change: Change,
    seat: int,
    move: Play,
    notation: str,
    words: tuple[str, ...],
    score: int,
    note: str | None = None,
) -> Change:
    """Makes a play that has been checked and scored."""
    game = change.game
    kept = remove(game.seats[seat].rack, move.used)
    rack = _refill(game, kept, game.unseen, RACK_SIZE - len(kept))
    change = change.then(
        ev.Moved(
            seat=seat,
            play=notation,
            tiles=move.tiles,
            words=words,
            score=score,
            total=game.seats[seat].score + score,
            rack=rack,
            window=_window(game, seat) if rack else 0,
            note=note,
        )
    )
    if not rack and not change.game.provisional:
        return ending.go_out(change, seat)
    return advance(change)


def exchange(change: Change, seat: int, tiles: Tiles, note: str | None = None) -> Change:
    game = change.game
    check_may_exchange(game, seat, max(len(tiles), 1))
    if not tiles:
        raise invalid("Name at least one tile to exchange.")
    kept = remove(game.seats[seat].rack, tiles)
    tile_set, source = game.terms.tile_set, game.unseen
    if game.terms.options.exchange is ExchangeRule.RETURN_FIRST:
        source = tile_set.sorted(source + tiles)
    rack = _refill(game, kept, source, len(tiles))
    return advance(change.then(ev.Exchanged(seat, len(tiles), tile_set.sorted(tiles), rack, note)))


def pass_turn(change: Change, seat: int, fault: Fault | None = None, note: str | None = None) -> Change:
    check_may_pass(change.game, seat)
    return advance(change.then(ev.Passed(seat, accepts=bool(change.game.going_out), fault=fault, note=note)))


END_REASONS = {
    ev.Resigned: ev.EndReason.RESIGNATION,
    ev.TimedOut: ev.EndReason.TIME,
    ev.Forfeited: ev.EndReason.FORFEIT,
}


def retire(change: Change, event: ev.Retirement) -> Change:
    """A seat resigns, runs out of time or forfeits. Against a play that went out, it only accepts."""
    game = change.game
    check_may_resign(game, event.seat)
    if game.going_out and event.seat in game.challengers():
        return advance(change.then(ev.Passed(event.seat, accepts=True)))
    change = change.then(event)
    if len(change.game.active) < 2:
        return ending.end_by_default(change, END_REASONS[type(event)])
    return advance(change)


def advance(change: Change) -> Change:
    """Adds the events that follow automatically: lost turns, and the end of the game."""
    while True:
        game = change.game
        assert game.turn is not None
        if game.going_out:
            return change if game.challengers() else ending.go_out(change, game.going_out.move.seat)
        rounds = min(game.seats[seat].scoreless for seat in game.active)
        too_long = game.version >= MAX_EVENTS and not game.provisional
        if rounds >= game.terms.options.scoreless_rounds or too_long:
            return ending.end_by_passes(change)
        if not game.seats[game.turn].lost_turns:
            return change
        change = change.then(ev.TurnLost(game.turn))


def _refill(game: Game, kept: Tiles, source: Tiles, count: int) -> Tiles:
    return game.terms.tile_set.sorted(kept + bag.draw(source, count, game.terms.seed, game.tiles_drawn))


def _window(game: Game, mover: int) -> int:
    """The next seat to act waits if a third one, and not a built-in level, could challenge."""
    if game.terms.options.challenge is ChallengeRule.VOID:
        return 0
    order = game.after(mover)
    following = next(seat for seat in order if not game.seats[seat].lost_turns)
    others = [game.seats[seat] for seat in order if seat not in (mover, following)]
    # The task that moves for a hosted bot first challenges for any other.
    third = any(not (each.computer or (each.program and game.seats[following].program)) for each in others)
    return game.terms.challenge_window if third else 0
