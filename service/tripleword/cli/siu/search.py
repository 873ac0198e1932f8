"""One search, from its `go` to its `bestmove`."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tripleword.cli.siu import info
from tripleword.cli.siu.go import Go, Mode
from tripleword.cli.siu.position import BadMove
from tripleword.engine.analysis import Analysis, Budget, Controls
from tripleword.engine.levels import LEVELS, MAX_CANDIDATES, MAX_SECONDS, Level
from tripleword.engine.search.endgame import is_endgame
from tripleword.engine.search.inference import infer
from tripleword.engine.search.pre_endgame import MOST_IN_THE_BAG
from tripleword.engine.table import Table
from tripleword.formats.dotted_moves import parse_dotted, write_dotted
from tripleword.formats.own_moves import parse_own_move
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.moves import Move
from tripleword.rules.seat_view import SeatView
from tripleword.rules.turns import phonies_of

NO_MOVE = "none"
_MOST_LEAVES = 100
_LEVELS_THAT_TAKE_MOVES = ("strong", "sharp", "expert")


@dataclass(frozen=True)
class Defaults:
    """For what a `go` does not say."""

    level: Level
    seconds: float | None
    rollouts: int | None
    threads: int
    count: int
    seed: int


@dataclass
class Search:
    table: Table
    view: SeatView
    go: Go
    defaults: Defaults
    send: Callable[[Iterable[str]], None]
    stopped: threading.Event = field(default_factory=threading.Event)
    _began: float = field(default_factory=time.monotonic)

    @property
    def is_endless(self) -> bool:
        return "infinite" in self.go.flags and not {"movetime", "iterations"} & self.go.numbers.keys()

    def run(self) -> str:
        """The best move. Even a search with nothing left to do waits for `stop`, if it is infinite."""
        kind, level = self._kind_and_level()
        self.go.drop_unsupported(kind, takes_moves=level.name in _LEVELS_THAT_TAKE_MOVES)
        self.send(f"info string ignored {name}" for name in self.go.ignored)
        if problem := self._problem(kind):
            self.send([f"info string error {problem}"])
            return NO_MOVE
        try:
            best = self._infer() if kind is Mode.INFER else self._analyze(kind, level)
        except Refusal as refusal:
            self.send([f"info string error bad-move {refusal.detail}"])
            return NO_MOVE
        if self.is_endless:
            self.stopped.wait()
        return best

    def _kind_and_level(self) -> tuple[Mode, Level]:
        mode, level = self.go.mode, self.defaults.level
        if mode is Mode.GEN or (mode is Mode.AUTO and not level.slow):
            return Mode.GEN, LEVELS["strong"] if level.slow else level
        return self._phase() if mode is Mode.AUTO else mode, LEVELS["expert"]

    def _phase(self) -> Mode:
        if is_endgame(self.view):
            return Mode.ENDGAME
        late = len(self.view.scores) == 2 and 0 < self.view.bag <= MOST_IN_THE_BAG
        return Mode.PEG if late else Mode.SIM

    def _problem(self, kind: Mode) -> str | None:
        view = self.view
        if kind is Mode.INFER:
            return None if view.last_move else "bad-position There is no last move. Give it with moves or lm."
        if not view.rack:
            return "bad-position The rack on turn is not known. Give it in the CGP, or with rack.TILES."
        if kind in (Mode.ENDGAME, Mode.PEG) and kind is not self._phase():
            needed = "none" if kind is Mode.ENDGAME else f"1 to {MOST_IN_THE_BAG}"
            return (
                f"unsupported-mode {kind} is for two players with {needed} in the bag, which has {view.bag}."
            )
        return None

    def _infer(self) -> str:
        self.send([info.provenance(self.table)])
        leaves = infer(self.table.lexicon, self.view, self._budget(Mode.INFER), _MOST_LEAVES)
        self.send(
            info.inference_lines(leaves) if leaves else ["info string The last move tells nothing of a rack."]
        )
        return NO_MOVE

    def _analyze(self, kind: Mode, level: Level) -> str:
        budget = self._budget(kind)
        named = len(budget.controls.only + budget.controls.also) if budget.controls.only else 0
        self.send([info.provenance(self.table)])
        analysis = level.analyze(
            self.table.lexicon,
            self.view,
            count=1 if kind is Mode.ENDGAME else min(max(self.defaults.count, named), MAX_CANDIDATES),
            seconds=budget.seconds,
            threads=budget.threads,
            seed=budget.seed,
            rollouts=budget.rollouts,
            controls=budget.controls,
        )
        self._report(kind, analysis)
        # A phony that was only added for comparison is no advice.
        moves = [each.move for each in analysis.candidates]
        phony = [move for move in budget.controls.also if phonies_of(move, self.view, self.table.lexicon)]
        sound = (move for move in moves if move not in phony)
        return write_dotted(next(sound, moves[0]), self.view.board)

    def _budget(self, kind: Mode) -> Budget:
        go, defaults = self.go, self.defaults
        seconds, rollouts = defaults.seconds, defaults.rollouts
        limits = {"iterations", "stopcondition", *["depth"] * (kind is Mode.ENDGAME)}
        if "movetime" in go.numbers:
            seconds, rollouts = max(go.numbers["movetime"] / 1000 - self._elapsed(), 0), None
        elif kind is not Mode.INFER and (self.is_endless or limits & go.numbers.keys()):
            seconds, rollouts = MAX_SECONDS, None
        controls = Controls(
            stop=self.stopped.is_set,
            progress=lambda analysis: self._report(kind, analysis),
            only=self._moves("searchmoves"),
            also=self._moves("alsosearchmoves"),
            depth=go.numbers.get("depth"),
            iterations=go.numbers.get("iterations"),
            first_win="firstwin" in go.flags,
            confidence=go.numbers["stopcondition"] / 100 if "stopcondition" in go.numbers else None,
            infer=go.mode in (Mode.AUTO, Mode.INFER) or "useinference" in go.flags,
        )
        return Budget(
            seconds, go.numbers.get("threads", defaults.threads), defaults.seed % 2**64, rollouts, controls
        )

    def _moves(self, parameter: str) -> tuple[Move, ...]:
        return tuple(map(self._move, self.go.lists.get(parameter, ())))

    def _move(self, token: str) -> Move:
        view = self.view
        try:
            turn = parse_dotted(token, view.tile_set)
            if turn.exchanged and not turn.returned:
                raise invalid("Name the tiles to exchange.")
            return parse_own_move(turn.notation, view)
        except Refusal as refusal:
            raise BadMove(token, refusal) from None

    def _report(self, kind: Mode, analysis: Analysis) -> None:
        effort = [f"info time {round(1000 * self._elapsed())} nodes {analysis.nodes}"] * (
            kind is not Mode.GEN
        )
        self.send([*effort, *info.result_lines(kind, self.view, analysis)])

    def _elapsed(self) -> float:
        return time.monotonic() - self._began
