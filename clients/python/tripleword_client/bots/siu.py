"""An engine that speaks SIU, as a strategy. The protocol is siu/siu.md in woogles-io/open-protocols."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from tripleword_client.bots.process import LOAD_SECONDS, Process, ProcessPool, ProgramTimeout
from tripleword_client.bots.turn import Turn
from tripleword_client.errors import TriplewordError

UNTIMED_SECONDS = 1.0
_MOST_SECONDS = 30.0  # so that a clock of days is not used up
_LEAST_SECONDS = 0.01
_NETWORK_SECONDS = 0.2
_TILES_A_TURN = 4
_READY_SECONDS = 10
_GRACE_SECONDS = 2  # past `movetime`, and again after `stop`


def movetime(game: Turn, most: float | None = None) -> float:
    """Seconds to think: most of the time for one move, or a share of the bank. Overtime is not spent."""
    clock, left = game.clock, game.seconds_left
    if not clock or left is None:
        return UNTIMED_SECONDS if most is None else most
    left -= 60 * (clock.overtime_minutes or 0) + _NETWORK_SECONDS
    if clock.move_seconds:
        share = 0.7 * left
    else:
        turns_left = game.bag / (_TILES_A_TURN * len(game.seats)) + 3
        share = min(left / turns_left + (clock.increment_seconds or 0), left / 2)
    return max(min(share, _MOST_SECONDS if most is None else most), _LEAST_SECONDS)


def read_move(token: str) -> str:
    """From SIU's notation to the server's. A rack after the move is dropped."""
    kind, tiles, *_ = *token.split("."), ""
    if kind == "pass":
        return "-"
    return f"-{tiles}" if kind == "ex" and tiles else f"{kind} {tiles}".strip()


@dataclass
class _EngineState:
    capabilities: set[str] = field(default_factory=set)
    game: str | None = None
    was_ready: bool = False  # for a turn, so that replacing it is not in vain

    def ends_handshake(self, line: str) -> bool:
        first, *rest = line.split()
        if first == "capability":
            self.capabilities.update(rest)
        return first == "siuok"


class SiuEngine(ProcessPool):
    """A `choose` function that asks an engine, for at most `seconds` a move.

    A copy is kept running for each thread that needs one. One that crashes or hangs is replaced.
    Copies load in the background, so a turn that cannot wait for one does not cut its loading short.
    """

    def __init__(self, command: str | Sequence[str], *, seconds: float | None = None) -> None:
        super().__init__(command)
        self._seconds = seconds
        self._states: dict[Process, _EngineState] = {}
        self._idle: SimpleQueue[Process | TriplewordError] = SimpleQueue()  # or why a copy did not load
        self._counting = threading.Lock()
        self._loading = self._waiting = 0  # copies; and the threads that need one

    def start(self) -> None:
        """Returns once a copy is ready for a turn. Raises if the command does not speak SIU."""
        self._idle.put(self._ready(None))

    def __call__(self, game: Turn) -> str:
        process = self._ready(game)
        seconds = movetime(game, self._seconds)
        search = f"go {self._mode(process, game)} movetime {round(1000 * seconds)}"
        try:
            try:
                waited = _within(game, seconds + _GRACE_SECONDS)
                line = process.ask(f"position cgp {game.cgp}\n{search}", waited, _ends_search)
            except TimeoutError:
                process.send("stop")
                line = process.wait(_within(game, _GRACE_SECONDS))
        except TimeoutError:
            self._replace(process)
            raise ProgramTimeout(f"{self.name} gave no bestmove for `{search}`, even after `stop`.") from None
        match (line or "").split():
            case ["bestmove", move, *_] if move != "none":
                self._idle.put(process)
                return read_move(move)
        status = self._replace(process)
        outcome = f"ended with status {status}" if line is None else f"answered {line!r}"
        raise TriplewordError(f"{self.name} {outcome} and gave no move.")

    def _ready(self, game: Turn | None) -> Process:
        """A copy that has answered `isready`. One that died or hung while idle costs no turn."""
        while True:
            process = self._take(_within(game, threading.TIMEOUT_MAX))
            state = self._states.setdefault(process, _EngineState())
            new_game = "siunewgame\n" if game and state.game != game.id else ""
            try:
                self._expect(process, f"{new_game}isready", _within(game, _READY_SECONDS), "readyok".__eq__)
            except TriplewordError:
                if not state.was_ready:
                    raise
            else:
                state.game, state.was_ready = game.id if game else state.game, True
                return process

    def _take(self, timeout: float) -> Process:
        """The first copy that is free, or that finishes loading."""
        with self._counting:
            self._waiting += 1
            if self._idle.qsize() + self._loading < self._waiting:
                self._load_another()
        try:
            found = self._idle.get(timeout=timeout)
        except Empty:
            raise ProgramTimeout(f"{self.name} is still loading.") from None
        finally:
            with self._counting:
                self._waiting -= 1
        if isinstance(found, TriplewordError):
            raise found
        return found

    def _replace(self, process: Process) -> int:
        """The next copy loads while the opponent thinks. Returns this one's exit status."""
        status = self._end(process)
        with self._counting:
            self._load_another()
        return status

    def _load_another(self) -> None:
        self._loading += 1
        threading.Thread(target=self._load, daemon=True).start()

    def _load(self) -> None:
        """An engine may load its word list before `siuok`, or before its first `readyok`."""
        loaded: Process | TriplewordError
        try:
            loaded = self._start()
            state = self._states[loaded] = _EngineState()
            self._expect(loaded, "siu", LOAD_SECONDS, state.ends_handshake)
            self._expect(loaded, "isready", LOAD_SECONDS, "readyok".__eq__)
        except TriplewordError as error:
            loaded = error
        with self._counting:
            self._loading -= 1
            self._idle.put(loaded)

    def _expect(self, process: Process, text: str, timeout: float, is_answer: Callable[[str], bool]) -> None:
        asked = text.split()[-1]
        try:
            if process.ask(text, timeout, is_answer):
                return
        except TimeoutError:
            self._end(process)
            raise ProgramTimeout(f"{self.name} did not answer `{asked}`. Does it speak SIU?") from None
        status = self._end(process)
        raise TriplewordError(f"{self.name} ended with status {status} at `{asked}`. Does it speak SIU?")

    def _mode(self, process: Process, game: Turn) -> str:
        """The best way to search that the engine has declared."""
        wanted = ("auto", "sim" if game.bag or len(game.seats) != 2 else "endgame", "gen", "sim")
        if mode := next((each for each in wanted if each in self._states[process].capabilities), None):
            return mode
        self._idle.put(process)
        raise TriplewordError(f"{self.name} has none of the capabilities auto, sim and gen.")

    def _end(self, process: Process) -> int:
        self._states.pop(process, None)
        process.send("quit")
        return super()._end(process)


def _ends_search(line: str) -> bool:
    words = line.split()
    failed = words[:3] == ["info", "string", "error"] and words[3:4] != ["unknown-command"]
    return failed or words[0] == "bestmove"


def _within(game: Turn | None, seconds: float) -> float:
    """Cut short, if need be, so that there is still time to pass."""
    left = game.seconds_left if game else None
    return seconds if left is None else min(seconds, 0.8 * left)
