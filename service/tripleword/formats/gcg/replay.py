"""From a record to a game's events. Every score is checked, and every total is kept as written."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from tripleword.formats.gcg.description import described_ending
from tripleword.formats.gcg.export import RETIREMENTS
from tripleword.formats.gcg.record import TURNS, Entry, Kind, Mark, MarkKind, Record
from tripleword.formats.gcg.setting import sets_that_spell
from tripleword.formats.gcg.syntax import one_line
from tripleword.formats.notation import parse_play, parse_rack
from tripleword.formats.text import bad_file, quoted
from tripleword.rules import events as ev
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game
from tripleword.rules.history import Change, begin
from tripleword.rules.position import MAX_SEATS
from tripleword.rules.scoring import score_play
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import RACK_SIZE, Tiles
from tripleword.rules.turns import END_REASONS

_MAX_NOTES = 10_000  # characters under one line. Those of the last play are in every view of the game.
_SETS_SUGGESTED = 3
_RETIREMENT_OF = {kind: event for event, kind in RETIREMENTS.items()}


class Remark(Struct, frozen=True):
    line: int | None
    message: str


class Replayed(Struct, frozen=True):
    """`problems` are wrong scores and totals; `warnings` are racks and tiles that cannot be right."""

    change: Change
    problems: tuple[Remark, ...]
    warnings: tuple[Remark, ...]


def replay_record(record: Record, terms: Terms, at: int = 0) -> Replayed:
    """The game is over when its record is, finished or not."""
    return _Replayer(record, terms, at).run()


class _Replayer:
    def __init__(self, record: Record, terms: Terms, at: int) -> None:
        seats = tuple(
            Seat(SeatKind.RESERVED, (Player("", each.name),), taken=True) for each in record.players
        )
        self._problems: list[Remark] = []
        self._warnings: list[Remark] = []
        created = ev.Created(terms, seats, self._note(record.notes), version=1, at=at)
        self._record, self._tile_set = record, terms.tile_set
        self._change = Change(begin(created), at, (created,))
        # Points for racks and overtime count when the game ends, though their lines come before that.
        self._rack_points = [0] * len(seats)
        self._overtime = [0] * len(seats)
        self._racks_counted = False
        self._ended_by_default: ev.EndReason | None = None
        self._last_turn = max(
            (i for i, entry in enumerate(record.entries) if entry.kind in TURNS), default=-1
        )

    @property
    def _game(self) -> Game:
        return self._change.game

    def run(self) -> Replayed:
        entries = self._record.entries
        racks = tuple(self._next_rack(seat, -1) for seat in range(len(self._record.players)))
        self._add(ev.Started(entries[0].seat if entries else 0, (), racks, assistance=True, rated=False))
        self._retire(self._record.marks)
        for place, entry in enumerate(entries):
            try:
                self._replay_entry(entry, place)
            except Refusal as refusal:
                raise (
                    refusal if refusal.code is Code.BAD_FILE else bad_file(refusal.detail, entry.line)
                ) from None
            self._retire(entry.marks)
        closing = (entry for entry in entries if entry.kind in (Kind.TIME, Kind.OUT, Kind.RACK_LEFT))
        self._add(ev.Ended(self._result(), self._note(note for entry in closing for note in entry.notes)))
        return Replayed(self._change, tuple(self._problems), tuple(self._warnings))

    def _replay_entry(self, entry: Entry, place: int) -> None:
        if entry.kind in TURNS and (
            self._racks_counted or self._ended_by_default or self._game.seats[entry.seat].retired
        ):
            raise invalid("There is a move after the game has ended for that player.")
        match entry.kind:
            case Kind.PLAY:
                self._play(entry, place)
            case Kind.EXCHANGE:
                self._exchange(entry, place)
            case Kind.PASS:
                self._expect(entry, {0}, "A pass scores 0")
                self._set_rack(entry, ())
                lost = Mark(MarkKind.TURN_LOST, entry.seat) in entry.marks
                note = self._note(entry.notes, entry.line)
                self._add(ev.TurnLost(entry.seat, note) if lost else ev.Passed(entry.seat, note=note))
            case Kind.WITHDRAWAL:
                self._withdraw(entry)
            case Kind.BONUS:
                self._expect(entry, {entry.score})
                self._challenge(entry, False, entry.score)
            case Kind.TIME:
                self._expect(entry, {entry.score})
                if place < self._last_turn:
                    self._add(ev.Adjusted(entry.seat, entry.score, reason=Kind.TIME.value))
                else:
                    self._overtime[entry.seat] += entry.score
            case Kind.OUT | Kind.RACK_LEFT:
                value = self._tile_set.value(self._tiles(entry.text, entry))
                sign = 1 if entry.kind is Kind.OUT else -1
                allowed = {sign * value, sign * value * 2} if entry.text else {entry.score}
                self._expect(entry, allowed, f"The tiles {entry.text} are worth {value}")
                self._rack_points[entry.seat] += entry.score
                self._racks_counted = True

    def _play(self, entry: Entry, place: int) -> None:
        game = self._game
        square, word = entry.text.split()
        play = parse_play(f"{square} {word}", game.board, self._tile_set)
        if len(play.tiles) > RACK_SIZE:
            raise invalid(f"The play lays {len(play.tiles)} tiles, but a rack holds {RACK_SIZE}.")
        scored = score_play(game.terms.layout, self._tile_set, game.board, play)
        self._expect(
            entry, {scored.score}, f"{square.upper()} {scored.words[0].text} scores {scored.score}", False
        )
        laid = Counter([*game.board.used(), *play.used])
        for tile in dict.fromkeys(play.used):
            if laid[tile] > (count := self._tile_set.counts.get(tile, 0)):
                self._warn(entry, f"The board now has {laid[tile]} of {tile}, but the set has {count}.")
        self._set_rack(entry, play.used)
        following = self._record.entries[place + 1 : place + 2]
        withdrawn = following and following[0].kind is Kind.WITHDRAWAL
        rack = None if withdrawn else self._next_rack(entry.seat, place)
        words = tuple(word.text for word in scored.words)
        note = self._note(entry.notes, entry.line)
        self._add(
            ev.Moved(
                entry.seat, scored.notation, play.tiles, words, entry.score, entry.total, rack, note=note
            )
        )
        if self._game.bag_count < 0:
            raise invalid(f"The play needs more tiles than are left of the {self._tile_set.name} set.")

    def _exchange(self, entry: Entry, place: int) -> None:
        tiles = None if re.fullmatch("[0-9]", entry.text) else self._tiles(entry.text, entry)
        count = int(entry.text) if tiles is None else len(tiles)
        if count > RACK_SIZE:
            raise invalid(f"An exchange is of 1 to {RACK_SIZE} tiles.")
        self._expect(entry, {0}, "An exchange scores 0")
        self._set_rack(entry, tiles or ())
        note = self._note(entry.notes, entry.line)
        self._add(ev.Exchanged(entry.seat, count, tiles, self._next_rack(entry.seat, place), note))

    def _withdraw(self, entry: Entry) -> None:
        play = self._game.provisional
        if not play or play.move.seat != entry.seat or self._racks_counted or self._ended_by_default:
            raise invalid("There is no play by that player to withdraw.")
        # Some programs write +0 here, with the right total.
        before, score = self._total(entry.seat), play.move.score
        if entry.total != before - score:
            self._problem(entry, f"{before} less {score} is {before - score}, not {entry.total}.")
        self._challenge(entry, True, entry.total - before)

    def _challenge(self, entry: Entry, upheld: bool, points: int) -> None:
        named = (mark.seat for mark in entry.marks if mark.kind is MarkKind.CHALLENGED)
        challenger = next(named, (entry.seat + 1) % len(self._record.players))
        note = self._note(entry.notes, entry.line)
        # A record names no word, so each word of the play is taken to have been challenged.
        play = self._game.last_move
        words = play.words if play and play.seat == entry.seat else ()
        phonies = words if upheld and len(words) == 1 else ()
        self._add(ev.Challenged(challenger, entry.seat, upheld, words, phonies, points, note))

    def _note(self, notes: Iterable[str], line: int | None = None) -> str | None:
        text = "\n".join(filter(None, map(one_line, notes)))
        if len(text) > _MAX_NOTES:
            self._warnings.append(
                Remark(line, f"Notes are kept only up to {_MAX_NOTES:,} characters a move.")
            )
        return text[:_MAX_NOTES] or None

    def _retire(self, marks: tuple[Mark, ...]) -> None:
        for mark in marks:
            if mark.kind in _RETIREMENT_OF and not self._ended_by_default and mark.seat in self._game.active:
                retirement = _RETIREMENT_OF[mark.kind]
                self._add(retirement(mark.seat))
                self._ended_by_default = END_REASONS[retirement] if len(self._game.active) < 2 else None

    def _result(self) -> ev.Result:
        game, record = self._game, self._record
        reason = self._ended_by_default or described_ending(record.pragmas.get("description", ""))
        if not reason:
            out = any(entry.kind is Kind.OUT for entry in record.entries)
            if out or any(not game.seats[seat].tile_count for seat in game.active):
                reason = ev.EndReason.OUT
            else:
                rounds = min(game.seats[seat].scoreless for seat in game.active)
                is_over = self._racks_counted or rounds >= game.terms.options.scoreless_rounds
                reason = ev.EndReason.PASSES if is_over else ev.EndReason.UNFINISHED
        winners = game.active if self._ended_by_default else []
        if reason in (ev.EndReason.OUT, ev.EndReason.PASSES):
            winners = [
                seat for seat in game.active if self._total(seat) == max(map(self._total, game.active))
            ]
        return ev.Result(reason, tuple(winners), tuple(self._rack_points), tuple(self._overtime))

    def _expect(self, entry: Entry, scores: set[int], truth: str = "", adjust: bool = True) -> None:
        """Checks a line's score and its sum. A wrong total is reported, and kept as written."""
        before = self._total(entry.seat)
        if entry.score not in scores:
            self._problem(entry, f"{truth}, but the record has {entry.score}.")
        if entry.total != before + entry.score:
            self._problem(
                entry, f"{before} and {entry.score} make {before + entry.score}, not {entry.total}."
            )
        points = entry.total - before - (0 if entry.kind in TURNS else entry.score)
        if points and adjust:
            self._add(ev.Adjusted(entry.seat, points, reason="total"))

    def _set_rack(self, entry: Entry, used: Tiles) -> None:
        """Gives the seat the line's rack, with any tiles that the move shows it to have held."""
        known = self._rack(entry.rack, used, entry)
        if Counter(self._tiles(entry.rack, entry)) - Counter(known):
            self._warn(entry, f"The rack {entry.rack} cannot be right for this move, so it is left out.")
        if known and known != self._game.seats[entry.seat].rack:
            self._add(ev.Adjusted(entry.seat, rack=known, reason="rack"))

    def _rack(self, written: str, used: Tiles, entry: Entry | None) -> Tiles:
        tiles = Counter(self._tiles(written, entry)) | Counter(used)
        return self._tile_set.sorted(tiles.elements() if tiles.total() <= RACK_SIZE else used)

    def _next_rack(self, seat: int, place: int) -> Tiles | None:
        """What the record goes on to say that a seat holds after the entry at `place`."""
        record = self._record
        for entry in record.entries[place + 1 :]:
            # A pass changes no rack, so one that gives none leaves it to a later line.
            if entry.seat == seat and entry.kind in TURNS and (entry.rack or entry.kind is not Kind.PASS):
                return self._rack(entry.rack, (), entry) or None
            theirs = entry.kind is Kind.OUT and entry.seat != seat and len(record.players) == 2
            if theirs or (entry.kind is Kind.RACK_LEFT and entry.seat == seat):
                return self._rack(entry.text, (), entry) or None
        return self._rack(record.racks.get(seat, ""), (), None) or None

    def _tiles(self, text: str, entry: Entry | None) -> Tiles:
        line = entry.line if entry else None
        try:
            tiles = parse_rack(text, self._tile_set)
        except Refusal as refusal:
            detail = f"{refusal.detail} If the game is in another language, name its tile set or its lexicon."
            if 0 < len(fitting := sets_that_spell(self._record)) <= _SETS_SUGGESTED:
                detail += f" Its letters are those of {' or '.join(fitting)}."
            raise bad_file(detail if entry else f"#rack: {detail}", line) from None
        if len(tiles) > MAX_SEATS * RACK_SIZE:
            raise bad_file(f"{quoted(text)} is more tiles than all the racks hold.", line)
        return self._tile_set.sorted(tiles)

    def _total(self, seat: int) -> int:
        return self._game.seats[seat].score + self._rack_points[seat] + self._overtime[seat]

    def _add(self, event: ev.Event) -> None:
        self._change = self._change.then(event)

    def _problem(self, entry: Entry, message: str) -> None:
        self._problems.append(Remark(entry.line, message))

    def _warn(self, entry: Entry, message: str) -> None:
        self._warnings.append(Remark(entry.line, message))
