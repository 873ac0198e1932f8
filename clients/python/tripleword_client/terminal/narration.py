"""A game's events, result and rules as sentences."""

from collections.abc import Sequence
from datetime import datetime

from tripleword_client.models import Attempt, Event, Game, Pause, Puzzle
from tripleword_client.notation import write_tiles

_ENDINGS = {
    "passes": "The game ended after too many turns without a play.",
    "abandoned": "The game was abandoned.",
    "cancelled": "The game was cancelled.",
}
_WIN_REASONS = {"resignation": "by resignation", "time": "on time", "forfeit": "by forfeit"}
_EVENT_PHRASES = {
    "turn_lost": "lost a turn",
    "resignation": "resigned",
    "timeout": "ran out of time",
    "forfeit": "forfeited",
}
_CHALLENGE_RULES = {
    "void": "A word that is not in the dictionary is refused, and nothing is lost.",
    "single": "A bad word stands unless it is challenged. A failed challenge is free.",
    "double": "A bad word stands unless it is challenged. A failed challenge loses a turn.",
    "five_point": "A bad word stands unless it is challenged. A failed challenge gives 5 points.",
    "ten_point": "A bad word stands unless it is challenged. A failed challenge gives 10 points.",
}


def seat_name(game: Game, seat: int | None) -> str:
    """Numbered where two seats would read alike, as in pass-and-play."""
    if seat is None:
        return "Somebody"
    names = [each.name or "(free seat)" for each in game.seats]
    return f"{names[seat]} {seat + 1}" if names.count(names[seat]) > 1 else names[seat]


def move_text(event: Event) -> str:
    """A move's square and whole word, with its blanks in lower case."""
    square, _, written = event.play.partition(" ")
    word = event.words[0] if event.words else written
    written = written.replace("[", "").replace("]", "")
    if len(written) != len(word):  # it went through a tile of several letters
        return f"{square} {word}"
    return f"{square} {''.join(old if new == '.' else new for new, old in zip(written, word, strict=True))}"


def narrate(game: Game, event: Event) -> str | None:
    """A sentence, or None for an event that is not shown or not known."""
    who = seat_name(game, event.seat)
    match event.type:
        case "joined":
            return f"{who} joined."
        case "left":
            return f"{event.player.name if event.player else who} left."
        case "started" if event.draws:
            deciding = [draw for draw in event.draws if draw.round == event.draws[-1].round]
            drawn = ", ".join(f"{seat_name(game, draw.seat)} drew {draw.tile}" for draw in deciding)
            return f"{drawn}: {who} to start."
        case "started":
            return f"{who} to start."
        case "move":
            bingo = " Bingo!" if len(event.placed) == 7 else ""
            return f"{who} played {move_text(event)} for {event.score}.{bingo}"
        case "exchange":
            return f"{who} exchanged {_exchanged(game, event)}."
        case "pass":
            return f"{who} accepted the play." if event.accepts else f"{who} passed."
        case "challenge" if event.upheld and not event.invalid_words:  # a record does not say which
            return f"{who} challenged, and the play comes off."
        case "challenge" if event.upheld:
            bad = ", ".join(event.invalid_words)
            return f"{who} challenged: {bad} is not in the dictionary, so the play comes off."
        case "challenge":
            bonus = f", and earns {event.points} more" if event.points else ""
            return f"{who} challenged, but the play is good{bonus}."
        case "time_gift":
            return f"{who} gave {seat_name(game, event.target)} {duration(event.seconds)} more."
        case "paused" if event.until:
            return f"{who} paused until {_moment(event.until)}."
        case "resumed":
            return f"{who} is no longer paused."
        case "ended":
            return result_text(game)
    return f"{who} {_EVENT_PHRASES[event.type]}." if event.type in _EVENT_PHRASES else None


def pauses(game: Game) -> list[str]:
    paused = ((seat_name(game, index), seat.paused_until) for index, seat in enumerate(game.seats))
    return [f"{name} has paused until {_moment(until)}." for name, until in paused if until]


def pause_text(pause: Pause) -> str:
    state = f"You have paused until {_moment(pause.until)}." if pause.until else "You have not paused."
    return f"{state} You have {pause.days_left} day{'s' * (pause.days_left != 1)} left."


def _moment(time: datetime) -> str:
    local = time.astimezone()
    return f"{local.day} {local:%b %H:%M}"


def sheet_rows(game: Game, event: Event) -> list[tuple[int | None, str, str]]:
    """Lines of the score sheet: a seat, what it did, and its points."""
    match event.type:
        case "move":
            return [(event.seat, move_text(event), f"{event.score:+}")]
        case "exchange":
            return [(event.seat, f"swapped {_exchanged(game, event)}", "")]
        case "pass":
            return [(event.seat, "accepted" if event.accepts else "passed", "")]
        case "challenge":
            outcome = (event.target, "withdrawn" if event.upheld else "bonus", f"{event.points:+}")
            return [(event.seat, "challenged", ""), *[outcome] * bool(event.upheld or event.points)]
    return [(event.seat, _EVENT_PHRASES[event.type], "")] if event.type in _EVENT_PHRASES else []


def result_text(game: Game) -> str:
    if not game.result:
        return ""
    winners = game.result.winners
    names = " and ".join(seat_name(game, seat) for seat in winners)
    scores = " to ".join(
        str(game.seats[seat].score)
        for seat in sorted(
            range(len(game.seats)), key=lambda seat: (seat not in winners, -game.seats[seat].score)
        )
    )
    if not winners:
        outcome = ""
    elif len(game.seats) == 1:
        outcome = f"You scored {scores}." if game.my_seats else f"{names} scored {scores}."
    elif len(winners) > 1:
        outcome = f"{names} tied, {scores}."
    else:
        how = _WIN_REASONS.get(game.result.reason, scores)
        outcome = f"You won {how}!" if game.my_seats == winners else f"{names} won {how}."
    if game.seek and game.result.reason == "abandoned" and not all(seat.taken for seat in game.seats):
        return "The seek lapsed before anybody came."
    if reason := next((seat.declined for seat in game.seats if seat.declined), None):
        return f"The invitation was declined: {reason}"
    return f"{_ENDINGS.get(game.result.reason, 'Game over.')} {outcome}".strip()


def score_breakdown(game: Game) -> list[str]:
    """How the final scores came about."""
    result, lines = game.result, []
    for index, seat in enumerate(game.seats):
        if result and result.adjustments[index]:
            overtime = result.overtime[index] if result.overtime else 0
            tiles = result.adjustments[index] - overtime
            parts = [str(seat.score - result.adjustments[index])]
            if tiles:
                why = "for going out" if tiles > 0 else f"for {write_tiles(seat.rack or ())}"
                parts.append(f"{'+' if tiles > 0 else '-'} {abs(tiles)} {why}")
            if overtime:
                parts.append(f"- {-overtime} for overtime")
            lines.append(f"{seat_name(game, index)}: {' '.join(parts)} = {seat.score}")
    return lines


def rules_in_force(game: Game) -> list[str]:
    rules = game.rules
    ending = "twice the others' tiles" if rules.ending == "double" else "the others' tiles, which they lose"
    lines = [
        f"Dictionary: {game.lexicon}. Rules: {rules.preset}.",
        _CHALLENGE_RULES.get(rules.challenge, f"The challenge rule is {rules.challenge}."),
        f"An exchange needs {rules.exchange_minimum} in the bag. Laying seven tiles earns 50.",
        f"Whoever goes out gains {ending}.",
        f"The game also ends after {rules.scoreless_rounds} rounds without a play.",
        f"Hints are {'off' if game.assistance is False else 'on'}.{' The game is rated.' * game.rated}",
    ]
    if clock := game.clock:
        if clock.move_seconds:
            lines.append(f"Each move has {duration(clock.move_seconds)}.")
        else:
            added = f", and {clock.increment_seconds:g} s more a turn" if clock.increment_seconds else ""
            lines.append(f"Each seat has {duration(clock.bank_seconds or 0)}{added}.")
        if clock.overtime_minutes:
            lines.append(f"Overtime costs 10 points a minute, for up to {clock.overtime_minutes}.")
    if game.seed_hash:
        lines += ["The bag is sealed under this hash, for `tripleword verify`:", game.seed_hash]
    return lines


def unseen_in_puzzle(puzzle: Puzzle) -> list[str]:
    """Only near the end, where the answer depends on them."""
    tiles = write_tiles(tile for tile, count in puzzle.unseen.items() for _ in range(count))
    return [f"{'Unseen' if puzzle.bag else 'The opponent holds'}: {tiles}"] * (puzzle.bag < 7)


def attempt_lines(attempt: Attempt) -> list[str]:
    phonies = f"Not in the dictionary: {', '.join(attempt.phonies)}. " * bool(attempt.phonies)
    lines = ["Right!" if attempt.correct else f"{phonies}The answer is {attempt.answer}.", attempt.reason]
    if attempt.rated and (player := attempt.player):
        lines.append(f"Your puzzle rating is {player.rating}, and your streak is {player.streak}.")
    return lines


def duration(seconds: float) -> str:
    minutes, second = divmod(round(abs(seconds)), 60)
    hours, minute = divmod(minutes, 60)
    if hours >= 24:
        return f"{hours // 24}d {hours % 24}h"
    return "-" * (seconds < 0) + (f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}")


def narrate_all(game: Game, events: Sequence[Event]) -> list[str]:
    return [sentence for event in events if (sentence := narrate(game, event))]


def _exchanged(game: Game, event: Event) -> str:
    # In pass-and-play, the other players must not learn which tiles went back.
    if event.exchanged and (len(game.my_seats) < 2 or game.status == "over"):
        return write_tiles(event.exchanged)
    return f"{event.count} tile{'s' * (event.count != 1)}"
