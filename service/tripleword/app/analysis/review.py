"""Comparing each turn of a game with the engine's best."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import asdict, replace

from tripleword.app.analysis.judging import Judgement, choice_of, judge, possible_exchanges
from tripleword.app.analysis.simulated_turn import TurnBudget
from tripleword.app.analysis.win_chances import chances_around
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.plays import legal_plays
from tripleword.formats.game_cgp import game_cgp
from tripleword.formats.gcg.export import seat_name
from tripleword.formats.gcg.setting import check_judged_as_classic
from tripleword.formats.review import Review, SeatReview, TurnReview, Verdict
from tripleword.rules import events as ev
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game
from tripleword.rules.history import begin, evolve, replay
from tripleword.rules.moves import Exchange, Move, Pass, Play
from tripleword.rules.options import ChallengeRule
from tripleword.rules.turns import phonies_of
from tripleword.rules.view import mover_view, seat_view

STATIC_LEVEL, SIMULATING_LEVEL = REVIEW_LEVELS = ("strong", "expert")
_ENDING_ROLLOUTS, _ENDINGS_IN_FULL = 8000, 4

TurnEvent = ev.Moved | ev.Exchanged | ev.Passed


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
    budget = budget or _quick_budget([games[start - 1] for start in starts])
    for start, end in pairwise([*starts[skip:], len(events)]):
        event, game = events[start], games[start - 1]
        assert isinstance(event, TurnEvent)
        withdrawn = any(isinstance(later, ev.Challenged) and later.upheld for later in events[start:end])
        # Some records have a pass after the play that went out, and count the racks only then.
        states_after = games[start:] if _has_gone_out(games[end - 1]) else games[start:end]
        no_choice = _why_no_choice(lexicon, game, event, events[:start])
        yield _review_turn(lexicon, game, event, withdrawn, no_choice, states_after, budget)


def with_totals(events: Sequence[ev.Event], turns: Sequence[TurnReview], level: str) -> Review:
    game = replay(events)
    seats = [
        SeatReview.of(seat_name(seat), [turn for turn in turns if turn.seat == index])
        for index, seat in enumerate(game.seats)
    ]
    if level == STATIC_LEVEL:  # it simulates only the odd turn, so a sum would mislead
        seats = [replace(seat, win_lost=None) for seat in seats]
    return Review(game.terms.lexicon, tuple(seats), tuple(turns), level)


def _quick_budget(before_turns: Sequence[Game]) -> TurnBudget:
    """A record may have hundreds of turns on which a pass could end the game, and they share one budget."""
    near_end = sum(
        sum(game.seats[seat].scoreless for seat in game.active) + 2
        >= len(game.active) * game.terms.options.scoreless_rounds
        for game in before_turns
    )
    return TurnBudget(rollouts=_ENDING_ROLLOUTS // max(near_end, _ENDINGS_IN_FULL), endings_only=True)


def _has_gone_out(game: Game) -> bool:
    return not all(game.seats[seat].tile_count for seat in game.active)


def _why_no_choice(
    lexicon: Lexicon, game: Game, event: TurnEvent, earlier: Sequence[ev.Event]
) -> Verdict | None:
    if _has_gone_out(game):
        return Verdict.FORCED
    if not isinstance(event, ev.Passed):
        return None
    view = seat_view(game, event.seat)
    if event.fault or (
        rack_is_known(game, event.seat)
        and not view.exchange_limit
        and not legal_plays(lexicon, view, 0).total
    ):
        return Verdict.FORCED
    return Verdict.LOST_TURN if _is_lost_turn(game, event, earlier) else None


def _is_lost_turn(game: Game, event: ev.Passed, earlier: Sequence[ev.Event]) -> bool:
    """A record writes a turn lost to a failed challenge as a pass. Other programs leave the challenge out."""
    terms = game.terms
    last = next((each for each in reversed(earlier) if not isinstance(each, ev.Adjusted)), None)
    is_double = terms.imported and terms.options.challenge is ChallengeRule.DOUBLE
    if isinstance(last, ev.Challenged):
        failed = last.seat == event.seat and not last.upheld and not last.points
        return failed and (is_double or terms.rules_guessed)
    return isinstance(last, ev.Moved) and last.seat != event.seat and is_double and terms.rules_guessed


def _review_turn(
    lexicon: Lexicon,
    game: Game,
    event: TurnEvent,
    withdrawn: bool,
    no_choice: Verdict | None,
    states_after: Sequence[Game],
    budget: TurnBudget,
) -> TurnReview:
    seat, view, move = event.seat, seat_view(game, event.seat), _move_of(event)
    played, counted = choice_of(view, move), Pass() if withdrawn else move
    can_search = rack_is_known(game, seat) and not _has_gone_out(game)
    if isinstance(event, ev.Exchanged) and not event.tiles:  # a record may say only how many
        options = possible_exchanges(lexicon, view, event.count, event.rack or ()) if can_search else []
        counted, can_search = next(iter(options), move), bool(options)
        played = choice_of(view, counted) if options else replace(played, leave=())
        played = played if len(options) == 1 else replace(played, move=f"-{event.count}")
    judgement = judge(lexicon, view, counted, budget) if can_search else Judgement(played=played)
    played = replace(played, equity=judgement.played.equity, win_chance=judgement.played.win_chance)
    # A turn that was no choice is searched only for its chance, which must fit those of the turns around it.
    judgement = Judgement(played=played) if no_choice else replace(judgement, played=played)

    before, after = chances_around(lexicon, game, seat, judgement, withdrawn, states_after)
    return TurnReview(
        version=event.version,
        seat=seat,
        rack=view.rack,
        withdrawn=withdrawn,
        phonies=phonies_of(move, view, lexicon),
        scores=tuple(each.score for each in states_after[-1].seats),
        win_chances_before=before,
        win_chances=after,
        cgp=game_cgp(mover_view(game, seat)),
        bag=view.bag,
        verdict=no_choice or Verdict.UNKNOWN_RACK,
        **asdict(judgement),
    )


def _move_of(event: TurnEvent) -> Move:
    if isinstance(event, ev.Moved):
        return Play(event.tiles)
    return Exchange(event.tiles or ()) if isinstance(event, ev.Exchanged) else Pass()
