"""Comparing each turn of a game with the engine's best."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from tripleword.app.analysis.simulated_turn import Comparison, TurnBudget, simulate_turn
from tripleword.engine.analysis import Candidate, leave_of
from tripleword.engine.evaluation import equity, win_chance
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.plays import legal_plays
from tripleword.formats.gcg.export import seat_name
from tripleword.formats.gcg.setting import check_judged_as_classic
from tripleword.formats.notation import write_move
from tripleword.formats.opcodes import game_cgp
from tripleword.formats.review import Choice, LaidTile, Review, SeatReview, TurnReview
from tripleword.rules import events as ev
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game
from tripleword.rules.history import begin, evolve, replay
from tripleword.rules.moves import Exchange, Move, Pass, Play
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE, letter_of
from tripleword.rules.turns import phonies
from tripleword.rules.view import mover_view, seat_view

STATIC_LEVEL, SIMULATING_LEVEL = REVIEW_LEVELS = ("strong", "expert")
_BETTER_MOVES = 5
_PLAYS_SEARCHED_FOR_A_BINGO = 300

Turn = ev.Moved | ev.Exchanged | ev.Passed


def is_turn(event: ev.Event) -> bool:
    return isinstance(event, ev.Moved | ev.Exchanged) or (isinstance(event, ev.Passed) and not event.accepts)


def rack_is_known(game: Game, seat: int) -> bool:
    """An imported record may show only some of a rack's tiles, or tiles that cannot have been there."""
    held = game.seats[seat]
    try:
        game.terms.tile_set.check_supply([*game.board.used(), *held.rack])
    except Refusal:
        return False
    return 0 < len(held.rack) == held.tile_count


def review_game(
    events: Sequence[ev.Event],
    lexicon: Lexicon,
    report: Callable[[int], None] = lambda done: None,
    budget: TurnBudget | None = None,
) -> Review:
    """By simulation if given a `budget`. `report` is told how many turns are done."""
    turns = []
    for turn in review_turns(events, lexicon, budget):
        turns.append(turn)
        report(len(turns))
    return with_totals(events, turns, SIMULATING_LEVEL if budget else STATIC_LEVEL)


def review_turns(
    events: Sequence[ev.Event], lexicon: Lexicon, budget: TurnBudget | None, skip: int = 0
) -> Iterator[TurnReview]:
    assert isinstance(events[0], ev.Created)
    check_judged_as_classic(events[0].terms)
    games = list(accumulate(events[1:], evolve, initial=begin(events[0])))
    starts = [place for place, event in enumerate(events) if is_turn(event)]
    for start, end in pairwise([*starts[skip:], len(events)]):
        event, before = events[start], games[start - 1]
        assert isinstance(event, Turn)
        withdrawn = any(isinstance(later, ev.Challenged) and later.upheld for later in events[start:end])
        yield _review_turn(lexicon, before, event, withdrawn, games[start:end], budget)


def with_totals(events: Sequence[ev.Event], turns: Sequence[TurnReview], level: str) -> Review:
    game = replay(events)
    seats = (
        SeatReview.of(seat_name(seat), [turn for turn in turns if turn.seat == index])
        for index, seat in enumerate(game.seats)
    )
    return Review(game.terms.lexicon, tuple(seats), tuple(turns), level)


def _review_turn(
    lexicon: Lexicon,
    game: Game,
    event: Turn,
    withdrawn: bool,
    states_after: Sequence[Game],
    budget: TurnBudget | None,
) -> TurnReview:
    view, move = seat_view(game, event.seat), _move_of(event)
    words = score_play(view.layout, view.tile_set, view.board, move).words if isinstance(move, Play) else ()
    turn = TurnReview(
        version=event.version,
        seat=event.seat,
        rack=view.rack,
        played=_choice(view, move, None),
        withdrawn=withdrawn,
        phonies=phonies(words, lexicon),
        scores=tuple(seat.score for seat in states_after[-1].seats),
        win_chances=_win_chances(lexicon, states_after),
        cgp=game_cgp(mover_view(game, event.seat)),
        bag=view.bag,
    )
    if isinstance(event, ev.Exchanged) and not event.tiles:
        return replace(turn, played=replace(turn.played, move=f"-{event.count}", leave=()))
    if not rack_is_known(game, event.seat):
        return turn
    if not all(game.seats[seat].tile_count for seat in game.active):
        return replace(turn, equity_lost=0.0)  # some records have a pass after the play that went out
    counted = Pass() if withdrawn else move
    if (
        budget
        and len(view.scores) > 1
        and (comparison := simulate_turn(lexicon, view, counted, _BETTER_MOVES, budget))
    ):
        return _by_simulation(turn, view, comparison, is_last=states_after[-1].result is not None)
    return _by_equity(turn, lexicon, view, counted)


def _by_simulation(turn: TurnReview, view: SeatView, comparison: Comparison, is_last: bool) -> TurnReview:
    def choice(each: Candidate) -> Choice:
        return replace(_choice(view, each.move, each.equity), win_chance=round(each.win_chance or 0, 4))

    played, better = choice(comparison.played), tuple(map(choice, comparison.better))
    chances = turn.win_chances
    if len(chances) == 2 and not is_last:
        own = round(played.win_chance or 0, 3)
        chances = tuple(own if seat == turn.seat else round(1 - own, 3) for seat in range(2))
    bingos = (each for each in better if len(each.tiles) == RACK_SIZE)
    return replace(
        turn,
        played=replace(turn.played, equity=played.equity, win_chance=played.win_chance),
        better=better,
        equity_lost=round(max(comparison.better[0].equity - comparison.played.equity, 0.0), 2)
        if better
        else 0.0,
        missed_bingo=None if _is_bingo(comparison.played.move) else next(bingos, None),
        win_chances=chances,
        win_lost=round(comparison.win_lost, 4),
        win_error=round(comparison.win_error, 4),
        exact=comparison.exact,
    )


def _by_equity(turn: TurnReview, lexicon: Lexicon, view: SeatView, move: Move) -> TurnReview:
    worth = round(equity(lexicon, view, move), 2)
    candidates = LEVELS[STATIC_LEVEL].analyze(lexicon, view, count=_BETTER_MOVES).candidates
    better = [
        _choice(view, each.move, each.equity)
        for each in candidates
        if each.equity > worth + 0.05 and each.move != move
    ]
    missed = None
    if not _is_bingo(move):
        listed = (each for each in better if len(each.tiles) == RACK_SIZE)
        missed = next(listed, None) or _better_bingo(lexicon, view, worth)
    return replace(
        turn,
        played=replace(turn.played, equity=worth),
        better=tuple(better),
        equity_lost=round((better[0].equity or 0) - worth, 2) if better else 0.0,
        missed_bingo=missed,
    )


def _move_of(event: Turn) -> Move:
    if isinstance(event, ev.Moved):
        return Play(event.tiles)
    return Exchange(event.tiles or ()) if isinstance(event, ev.Exchanged) else Pass()


def _is_bingo(move: Move) -> bool:
    return isinstance(move, Play) and len(move.tiles) == RACK_SIZE


def _better_bingo(lexicon: Lexicon, view: SeatView, worth: float) -> Choice | None:
    """A bingo that was passed over for something better was not missed."""
    plays = legal_plays(lexicon, view, _PLAYS_SEARCHED_FOR_A_BINGO).plays
    bingos = {each.play: equity(lexicon, view, each.play) for each in plays if _is_bingo(each.play)}
    best = max(bingos, key=bingos.__getitem__, default=None)
    return _choice(view, best, bingos[best]) if best and bingos[best] > worth else None


def _choice(view: SeatView, move: Move, worth: float | None) -> Choice:
    scored = score_play(view.layout, view.tile_set, view.board, move) if isinstance(move, Play) else None
    laid = move.tiles if isinstance(move, Play) else ()
    return Choice(
        move=write_move(move, view.board),
        words=tuple(word.text for word in scored.words) if scored else (),
        tiles=tuple(LaidTile(each.row, each.col, letter_of(each.tile), each.tile.islower()) for each in laid),
        score=scored.score if scored else 0,
        leave=leave_of(view, move),
        equity=None if worth is None else round(worth, 2),
    )


def _win_chances(lexicon: Lexicon, states_after: Sequence[Game]) -> tuple[float, ...]:
    """From the scores and the tiles left once a turn, and any challenge of it, is over."""
    last, count = states_after[-1], len(states_after[-1].seats)
    if count < 2:
        return ()
    if last.result and (winners := last.result.winners):
        return tuple((seat in winners) / len(winners) for seat in range(count))
    game = states_after[-2] if last.result else last
    mover = game.active[0] if game.turn is None else game.turn
    unseen = game.terms.tile_set.total - game.board.tile_count - game.seats[mover].tile_count
    chances = [0.0] * count
    for seat in game.active:
        best_other = max((game.seats[other].score for other in game.active if other != seat), default=0)
        lead = game.seats[seat].score - best_other
        chances[seat] = (
            win_chance(lead, unseen, lexicon) if seat == mover else 1 - win_chance(-lead, unseen, lexicon)
        )
    return tuple(round(chance / (sum(chances) or 1), 3) for chance in chances)
