"""From the turns on a scoresheet to a GCG record. Nothing is stored: each request brings every turn."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.analysis.positions import ScoredMove, scored_move
from tripleword.app.lexicons.positions import basic_terms
from tripleword.app.service import Service
from tripleword.formats.gcg.export import write_gcg
from tripleword.formats.gcg.record import Contestant, Entry, Kind, Mark, MarkKind, Record
from tripleword.formats.gcg.replay import replay_record
from tripleword.formats.notation import parse_move, parse_rack, write_tiles
from tripleword.rules.board import Board
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.options import ChallengeRule, Ending, Options
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import RACK_SIZE, Tiles
from tripleword.rules.turns import Dictionary

MAX_TURNS = 100


class Challenge(StrEnum):
    UPHELD = "upheld"
    FAILED = "failed"


class SheetTurn(Struct, frozen=True, kw_only=True):
    move: str
    rack: str = ""
    score: int | None = None
    challenge: Challenge | None = None


class SheetRequest(Struct, frozen=True, kw_only=True):
    players: Sequence[str]
    turns: Sequence[SheetTurn]
    lexicon: str | None = None
    layout: str | None = None
    rules: Options | None = None
    lenient: bool = False


class ScoredTurn(ScoredMove, frozen=True, kw_only=True):
    total: int
    problem: str | None = None


class Sheet(Struct, frozen=True, kw_only=True):
    terms: Terms
    board: Board
    turns: tuple[ScoredTurn, ...]
    scores: tuple[int, ...]
    bag: int
    over: bool
    gcg: str


def score(service: Service, request: SheetRequest) -> Sheet:
    terms = basic_terms(service.lexicons, None, request.lexicon, request.layout, request.rules)
    scorer, turns = _Scorer(replace(terms, imported=True), service.lexicons.of_game(terms)), []
    for number, turn in enumerate(request.turns, 1):
        seat = (number - 1) % 2
        try:
            turns.append(scorer.take(seat, turn))
        except Refusal as refusal:
            if not request.lenient:
                raise Refusal(refusal.code, f"Turn {number}: {refusal.detail}") from None
            turns.append(replace(scorer.take_wrong(seat, turn), problem=refusal.detail))
    players = tuple(Contestant(str(seat), name) for seat, name in enumerate(request.players))
    record = Record(players=players, entries=tuple(scorer.entries))
    sound = not any(turn.problem for turn in turns)
    return Sheet(
        terms=terms,
        board=scorer.board,
        turns=tuple(turns),
        scores=tuple(scorer.totals),
        bag=scorer.bag,
        over=scorer.over,
        gcg=write_gcg(replay_record(record, scorer.terms).change.events, (0, 1)) if sound else "",
    )


class _Scorer:
    def __init__(self, terms: Terms, words: Dictionary) -> None:
        self.terms, self._words = terms, words
        self.board = Board.empty(terms.layout.size)
        self.entries: list[Entry] = []
        self.totals = [0, 0]
        self.bag = terms.tile_set.total - 2 * RACK_SIZE
        self.over = False
        self._counts = [RACK_SIZE, RACK_SIZE]
        self._racks: list[Tiles] = [(), ()]  # as last written, less what has left them
        self._scoreless = 0

    def take(self, seat: int, turn: SheetTurn) -> ScoredTurn:
        """A turn that is refused changes nothing."""
        if self.over:
            raise invalid("The game is already over.")
        tile_set, text = self.terms.tile_set, turn.move.strip()
        hidden = int(text[1]) if re.fullmatch(f"-[1-{RACK_SIZE}]", text) else 0
        move = Exchange(()) if hidden else parse_move(text, self.board, tile_set)
        used = move.used if isinstance(move, Play) else move.tiles if isinstance(move, Exchange) else ()
        made = ScoredMove(text) if hidden else scored_move(self.terms, self._words, self.board, move)
        rack = self._rack(seat, parse_rack(turn.rack, tile_set), used)
        self._check(turn, move, hidden or len(used))
        self._racks[seat] = () if hidden else tuple((Counter(rack) - Counter(used)).elements())
        self._scoreless += 1
        if isinstance(move, Play):
            self._play(seat, rack, move, made, turn)
        elif isinstance(move, Exchange):
            self._add(seat, Kind.EXCHANGE, rack, made.move[1:], 0)
        else:
            marks = (Mark(MarkKind.TURN_LOST, seat),) if self._challenge_cost_a_turn() else ()
            self._add(seat, Kind.PASS, rack, "", 0, marks)
        scored = ScoredTurn(
            made.move, made.tiles, made.words, made.phonies, made.score, total=self.totals[seat]
        )
        self._end_if_over(seat)
        return scored

    def take_wrong(self, seat: int, turn: SheetTurn) -> ScoredTurn:
        """If only its rack is wrong, the move stands, so that the plays that hang on it do too."""
        if turn.rack:
            with suppress(Refusal):
                return self.take(seat, replace(turn, rack=""))
        return ScoredTurn(turn.move, total=self.totals[seat])

    def _check(self, turn: SheetTurn, move: Move, tiles: int) -> None:
        options = self.terms.options
        if isinstance(move, Play):
            if turn.challenge and options.challenge is ChallengeRule.VOID:
                raise invalid("These rules have no challenges.")
        elif turn.challenge or turn.score:
            raise invalid("Only a play can score or be challenged.")
        elif isinstance(move, Exchange) and tiles > options.exchange_limit(self.bag):
            raise invalid(f"The bag holds {self.bag}, too few for that exchange.")

    def _challenge_cost_a_turn(self) -> bool:
        failed = bool(self.entries) and self.entries[-1].kind is Kind.BONUS
        return failed and self.terms.options.challenge is ChallengeRule.DOUBLE

    def _rack(self, seat: int, written: Tiles, used: Tiles) -> Tiles:
        """The tiles that were written down, and any more that the move shows."""
        rack = tuple((Counter(written) | Counter(used)).elements())
        if len(rack) > (count := self._counts[seat]):
            if max(len(written), len(used)) > count:
                raise invalid(f"The player held only {count} tiles.")
            lacking = write_tiles((Counter(used) - Counter(written)).elements())
            raise invalid(f"The rack lacks {lacking}. A blank is ? on a rack, and lower case in a word.")
        self.terms.tile_set.check_supply([*self.board.used(), *rack])
        return rack

    def _play(self, seat: int, rack: Tiles, play: Play, made: ScoredMove, turn: SheetTurn) -> None:
        rule, points = self.terms.options.challenge, made.score if turn.score is None else turn.score
        self._add(seat, Kind.PLAY, rack, made.move, points)
        if turn.challenge is Challenge.UPHELD:
            self._add(seat, Kind.WITHDRAWAL, rack, "", -points)
            self._racks[seat] = rack
            return
        if turn.challenge:
            self._add(seat, Kind.BONUS, (), "", rule.bonus)
        drawn = min(len(play.tiles), self.bag)
        self.board, self.bag, self._scoreless = self.board.place(play.tiles), self.bag - drawn, 0
        self._counts[seat] += drawn - len(play.tiles)

    def _end_if_over(self, seat: int) -> None:
        tile_set, options = self.terms.tile_set, self.terms.options
        if not self._counts[seat]:
            self.over, left = True, tile_set.without(self.board.used())
            value, doubled = tile_set.value(left), options.ending is Ending.DOUBLE
            self._add(seat, Kind.OUT, (), write_tiles(left), 2 * value if doubled else value)
            if not doubled:
                self._add(1 - seat, Kind.RACK_LEFT, left, write_tiles(left), -value)
        elif self._scoreless >= 2 * options.scoreless_rounds:
            self.over = True
            for each, rack in enumerate(self._racks):
                if len(rack) == self._counts[each]:  # what an unknown rack cost cannot be said
                    self._add(each, Kind.RACK_LEFT, rack, write_tiles(rack), -tile_set.value(rack))

    def _add(
        self, seat: int, kind: Kind, rack: Tiles, text: str, points: int, marks: tuple[Mark, ...] = ()
    ) -> None:
        self.totals[seat] += points
        written, total = write_tiles(rack), self.totals[seat]
        self.entries.append(
            Entry(seat=seat, kind=kind, rack=written, text=text, score=points, total=total, marks=marks)
        )
