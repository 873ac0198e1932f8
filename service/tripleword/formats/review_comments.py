"""A review in sentences, and as notes in a game's record."""

from msgspec.structs import replace

from tripleword.formats.gcg.record import TURNS, Mark, MarkKind, Record
from tripleword.formats.notation import write_tiles
from tripleword.formats.review import Choice, Review, SeatReview, TurnReview, Verdict

_NOT_CHOICES = {
    Verdict.FORCED: "Not judged: the player had no choice.",
    Verdict.LOST_TURN: "Not judged: this pass is taken for a turn lost to a failed challenge.",
}


def comments(turn: TurnReview, most: int = 3) -> list[str]:
    """What there is to say about a turn, with up to `most` better moves. A best move usually has none."""
    said = [_NOT_CHOICES[turn.verdict]] if turn.verdict in _NOT_CHOICES else []
    if turn.phonies:
        fate = "It was challenged off." if turn.withdrawn else "It stood."
        said.append(f"Phony: {', '.join(turn.phonies)}. {fate}")
    elif turn.withdrawn:
        said.append("It was challenged off, though this word list allows it.")
    if turn.played.hides_tiles and turn.equity_lost is not None:
        said.append(f"The tiles are not known, so it is taken to have kept {write_tiles(turn.played.leave)}.")
    bingo = turn.missed_bingo
    for place, choice in enumerate([turn.rival] if turn.rival else turn.better[:most]):
        gain, why = _gain(turn, choice)
        heading = "Too close to call" if turn.rival else "Also" if place else "Best"
        said.append(f"{heading}: {_describe(choice)} ({gain if place else why}).")
        if bingo and bingo.move == choice.move:
            said[-1] += " A missed bingo."
            bingo = None
    if bingo:
        wins = "" if bingo.win_chance is None else f" ({_gain(turn, bingo)[1]})"
        said.append(f"Missed bingo: {bingo.label} for {bingo.score}{wins}.")
    return said


def _gain(turn: TurnReview, choice: Choice) -> tuple[str, str]:
    """What another move gains: in short, and with its reason."""
    gain, own = round((choice.equity or 0) - (turn.played.equity or 0), 2), turn.played.win_chance
    if choice.win_chance is None or own is None:
        points = choice.score - (0 if turn.withdrawn else turn.played.score)
        return f"{gain:+.1f}", f"{gain:+.1f} = {points:+} in score, {gain - points:+.1f} in what it leaves"
    if choice.win_chance == own:
        return f"{gain:+.0f} points", f"the same chance of winning, and {gain:+.0f} points"
    wins = f"wins {choice.win_chance:.1%}"
    if turn.verdict is Verdict.GAVE_UP_POINTS:
        return (
            f"{gain:+.0f} points; {wins}",
            f"{gain:+.0f} points; {wins} against {own:.1%}, within the error",
        )
    return wins, f"{wins} against {own:.1%}{', proved' * (turn.exact and choice in turn.better[:1])}"


def chance_after(turn: TurnReview) -> str:
    """The mover's. One that was searched for has as many places as the comments give it."""
    places = 0 if turn.played.win_chance is None else 1
    return f"{turn.win_chances[turn.seat]:.{places}%}" if turn.win_chances else ""


def summary(seat: SeatReview) -> str:
    chance = "" if seat.win_lost is None else f"chance of winning lost {seat.win_lost:.1%}, "
    return (
        f"{seat.name}: best move on {seat.best_moves} of {seat.turns} turns, {chance}"
        f"equity lost {seat.equity_lost:.1f}, missed bingos {seat.missed_bingos}, phonies {seat.phonies}."
    )


def with_notes(record: Record, review: Review) -> Record:
    """The record with its own notes, and the review's under each turn."""
    entries, turns = list(record.entries), iter(review.turns)
    openings = {Verdict.BEST: ["The best move."], Verdict.UNKNOWN_RACK: ["The rack is not known."]}
    for place, entry in enumerate(entries):
        if entry.kind in TURNS and Mark(MarkKind.TURN_LOST, entry.seat) not in entry.marks:
            turn = next(turns)
            said = openings.get(turn.verdict, []) + comments(turn)
            if turn.win_chances:
                said.append(f"Chance of winning: {chance_after(turn)}.")
            entries[place] = replace(entry, notes=(*entry.notes, " ".join(said)))
    if entries:
        entries[-1] = replace(entries[-1], notes=(*entries[-1].notes, " ".join(map(summary, review.seats))))
    return replace(record, entries=tuple(entries))


def _describe(choice: Choice) -> str:
    keeps = f", keeping {write_tiles(choice.leave)}" if choice.leave else ""
    return choice.label + (f" for {choice.score}" if choice.words else "") + keeps
