"""A hosted bot's move, on a server or with none."""

from msgspec.structs import replace

from tripleword.formats.answers import take_answer
from tripleword.formats.text import plain_note
from tripleword.rules import turns
from tripleword.rules.errors import Refusal
from tripleword.rules.history import Change
from tripleword.rules.seats import Fault
from tripleword.sandbox.messages import Report


def take_turn(change: Change, report: Report, dictionary: turns.Dictionary) -> tuple[Change, Report]:
    """Makes the reported move for the seat on turn. A fault passes, and so does a move that is refused."""
    seat = change.game.turn
    assert seat is not None
    if not report.fault:
        note = plain_note(report.note or "") or None
        try:
            return take_answer(change, seat, report.move, dictionary, note), report
        except Refusal as refusal:
            error = f"{report.move[:80]!r} was refused. {refusal}"
            report = replace(report, fault=Fault.ILLEGAL_MOVE, error=error)
    return turns.pass_turn(change, seat, report.fault), report
