"""A review, and a summary of many, as text."""

from collections.abc import Collection

import click

from tripleword.app.analysis.player_summary import Losses, Phase, PlayerSummary
from tripleword.app.analysis.review import SIMULATING_LEVEL
from tripleword.cli.tables import table_lines
from tripleword.formats.notation import write_tiles
from tripleword.formats.review import Review, TurnReview, Verdict
from tripleword.formats.review_comments import chance_after, comments, summary
from tripleword.formats.text import printable

_MISTAKE = 3  # less equity than this is within the engine's own error, and gets one line
_BLUNDER = 15
_BLUNDER_CHANCE = 0.1
_COSTLIEST = 3
_HEADINGS = ("", "Player", "Rack", "Move", "Keeps", "Score", "Total", "Lost", "Win")
_ALIGNMENT = "><<<<>>>>"
_BY_EQUITY = (
    "A move's equity is its score plus the worth of what it leaves: the tiles kept, and the board.",
    "Lost is the equity given up against the best move, or ? if the rack is not known.",
)
_BY_CHANCE = (
    "Lost is the chance of winning given up, or the points where that chance is the same.",
    "It is - for the best move, ~ within the search's own error, and ? if the rack is not known.",
)
_LEFT_OUT = {
    "the record lacks their tiles": (Verdict.UNKNOWN_RACK,),
    "they were no choice": (Verdict.FORCED, Verdict.LOST_TURN),
}
_NO_LOSS = {Verdict.BEST: "-", Verdict.PHONY: "-", Verdict.CLOSE: "~", Verdict.UNKNOWN_RACK: "?"}


def game_report(review: Review) -> str:
    names = [printable(seat.name) for seat in review.seats]
    rows = [_HEADINGS] + [
        (str(number), names[turn.seat], *_cells(turn)) for number, turn in enumerate(review.turns, 1)
    ]
    heading, *table = table_lines(rows, _ALIGNMENT)
    indent = " " * (heading.index("Player") + 2)
    lines = [
        f"Words are judged by {printable(review.lexicon)}.",
        *(_BY_CHANCE if review.level == SIMULATING_LEVEL else _BY_EQUITY),
        "Win is the mover's chance after the move.",
        "",
        click.style(heading, bold=True),
    ]
    for row, turn in zip(table, review.turns, strict=True):
        colour = "red" if _is_blunder(turn) or turn.phonies else "yellow" if _is_mistake(turn) else None
        lines.append(click.style(row, fg=colour))
        lines += [indent + printable(comment) for comment in comments(turn, 3 if _is_mistake(turn) else 1)]
    for index, seat in enumerate(review.seats):
        lines += ["", click.style(printable(summary(seat)), bold=True)]
        own = [(number, turn) for number, turn in enumerate(review.turns, 1) if turn.seat == index]
        for reason, verdicts in _LEFT_OUT.items():
            if count := sum(turn.verdict in verdicts for _, turn in own):
                lines.append(f"  Turns left out, as {reason}: {count}.")
        for number, turn in sorted(own, key=lambda each: each[1].cost, reverse=True)[:_COSTLIEST]:
            if _is_mistake(turn):
                lines.append(printable(f"  Turn {number} {_cost_line(turn)}"))
    return "\n".join(lines)


def players_report(games: int, level: str, players: Collection[PlayerSummary]) -> str:
    simulated = level == SIMULATING_LEVEL
    unit = "The chance of winning" if simulated else "The equity"

    def mean(losses: Losses) -> str:
        if not losses.turns:
            return ""
        return (
            f"{(losses.win_lost or 0) / losses.turns:.2%}"
            if simulated
            else f"{losses.equity_lost / losses.turns:.2f}"
        )

    phases = [phase.replace("_", "-").capitalize() for phase in Phase]
    rows = [["Player", "Games", "Turns", "Best", "Lost", *phases, "Missed bingos", "Phonies"]]
    for each in players:
        best = f"{each.best_moves / each.turns:.0%}" if each.turns else ""
        losses = map(mean, (each, *each.phases.values()))
        counts = f"{each.missed_bingos:,}", f"{each.phonies:,}"
        rows.append([each.name, f"{each.games:,}", f"{each.turns:,}", best, *losses, *counts])
    heading, *table = table_lines(rows, "<" + ">" * (len(rows[0]) - 1))
    lines = [
        f"{games:,} game{'s' * (games != 1)}, judged by {level}. {unit} lost is a mean for each turn.",
        "",
    ]
    lines += [click.style(heading, bold=True), *table]
    for each in players:
        if each.worst:
            lines += ["", click.style(printable(f"{each.name}'s worst turns"), bold=True)]
        for mistake in each.worst:
            lines.append(printable(f"  {mistake.game}, turn {mistake.number}, {_cost_line(mistake.turn)}"))
            lines.append(printable(f"    {mistake.turn.cgp}"))
    return "\n".join(lines)


def _is_mistake(turn: TurnReview) -> bool:
    return bool(turn.better) and (bool(turn.win_lost) or (turn.equity_lost or 0) >= _MISTAKE)


def _is_blunder(turn: TurnReview) -> bool:
    return turn.win_lost >= _BLUNDER_CHANCE if turn.win_lost else (turn.equity_lost or 0) >= _BLUNDER


def _cost_line(turn: TurnReview) -> str:
    return f"cost {turn.loss}: {turn.better[0].label} rather than {turn.played.label}."


def _cells(turn: TurnReview) -> tuple[str, ...]:
    known, played = turn.played.equity is not None, turn.played
    return (
        write_tiles(turn.rack),
        played.label,
        write_tiles(played.leave) if known and not turn.withdrawn else "",
        str(0 if turn.withdrawn else played.score),
        str(turn.scores[turn.seat]),
        turn.loss if turn.better else _NO_LOSS.get(turn.verdict, ""),
        chance_after(turn),
    )
