"""What can be done and asked in a local game, in the forms that a bot uses on a server."""

from tripleword.engine.copies import accept_if_good
from tripleword.engine.levels import LEVELS, Candidate, Controls
from tripleword.engine.lexicon import Lexicon
from tripleword.formats.answers import take_answer
from tripleword.formats.notation import write_move
from tripleword.rules import turns
from tripleword.rules.errors import invalid
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.rules.moves import Move, Placed, Play
from tripleword.rules.scoring import runs_formed
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import TileSet, letter_of
from tripleword.rules.view import seat_view
from tripleword_client.models import LegalMove, PlacedTile, RankedMove

Answer = str | LegalMove | None

_SHORT_LIST = 100  # up to this many plays, a search for the best is quicker than listing them all
_EVERY_PLAY = 2**62
_ROLLOUTS = 2000


def answer_text(answer: object) -> str:
    """What a `choose` function returned, as text."""
    if isinstance(answer, LegalMove):
        return answer.play
    if not isinstance(answer, str | None):
        raise TypeError(f"a move is text such as '8D WORD', a LegalMove or None, not {answer!r}")
    return "-" if answer is None or answer.strip() == "pass" else answer.strip()


def seat_on_turn(game: Game) -> int:
    turns.check_playing(game)
    assert game.turn is not None
    return game.turn


def act(change: Change, answer: object, lexicon: Lexicon, note: str | None = None) -> Change:
    """The seat on turn acts. A good play that goes out is accepted at once, as nobody would challenge it."""
    game, seat = change.game, seat_on_turn(change.game)
    if isinstance(answer, LegalMove) and answer.tiles:
        answer = play_of(answer.tiles, game.terms.tile_set)
    if isinstance(answer, Move):
        return accept_if_good(turns.take_turn(change, seat, answer, lexicon, note), lexicon)
    return accept_if_good(take_answer(change, seat, answer_text(answer), lexicon, note), lexicon)


def play_listed(change: Change, move: LegalMove, lexicon: Lexicon, note: str | None = None) -> Change:
    """As `act`, for one of this position's `legal_moves`, which the engine has already checked and scored."""
    play = play_of(move.tiles, change.game.terms.tile_set)
    runs = runs_formed(change.game.board, play)
    words = tuple([letter_of("".join([placed.tile for placed in run])) for run in runs])
    return accept_if_good(
        turns.lay(change, seat_on_turn(change.game), play, move.play, words, move.score, note), lexicon
    )


def legal_moves(lexicon: Lexicon, game: Game, seat: int, limit: int | None) -> list[LegalMove]:
    terms, rack = game.terms, game.seats[seat].rack
    view = SeatView(  # the plays depend only on the board and the rack, and the rest is slow to work out
        layout=terms.layout,
        tile_set=terms.tile_set,
        options=terms.options,
        board=game.board,
        rack=rack,
        scores=(0,),
        tile_counts=(len(rack),),
        bag=0,
        unseen=(),
        scoreless=0,
    )
    limit = _EVERY_PLAY if limit is None else min(limit, _EVERY_PLAY)
    with lexicon.searching(view) as searcher:
        count = searcher.by_score(limit) if limit <= _SHORT_LIST else searcher.list_plays(limit)
        return [
            LegalMove(play=searcher.notation(number), score=searcher.score(number), tiles=_tiles(move))
            for number in range(min(count, limit))
            if isinstance(move := searcher.move(number), Play)
        ]


def analyze(
    lexicon: Lexicon,
    game: Game,
    level: str,
    count: int = 10,
    seconds: float | None = None,
    rollouts: int | None = None,
    controls: Controls | None = None,
) -> list[RankedMove]:
    if level not in LEVELS:
        raise invalid(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    view = seat_view(game, seat_on_turn(game))
    seed, rollouts = game.version + game.tiles_drawn, rollouts_for(seconds, rollouts)
    analysis = LEVELS[level].analyze(
        lexicon, view, count=count, seconds=seconds, rollouts=rollouts, seed=seed, controls=controls
    )
    return [_ranked(candidate, view) for candidate in analysis.candidates]


def rollouts_for(seconds: float | None, rollouts: int | None) -> int | None:
    """A search that is given no time has a budget in rollouts, so that it repeats exactly."""
    return _ROLLOUTS if seconds is None and rollouts is None else rollouts


def play_of(tiles: tuple[PlacedTile, ...], tile_set: TileSet) -> Play:
    return Play(tuple(sorted([Placed(t.row, t.col, tile_set.laid(t.letter, t.blank)) for t in tiles])))


def _tiles(play: Play) -> tuple[PlacedTile, ...]:
    return tuple(
        [
            PlacedTile(row=t.row, col=t.col, letter=letter_of(t.tile), blank=t.tile.islower())
            for t in play.tiles
        ]
    )


def _ranked(candidate: Candidate, view: SeatView) -> RankedMove:
    return RankedMove(
        move=write_move(candidate.move, view.board),
        score=candidate.score,
        equity=candidate.equity,
        tiles=_tiles(candidate.move) if isinstance(candidate.move, Play) else (),
        leave=candidate.leave,
        win_chance=candidate.win_chance,
    )
