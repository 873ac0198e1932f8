"""The endgame search at full size, under a budget."""

from cpython.exc cimport PyErr_CheckSignals

from tripleword.engine.core.endgame cimport (
    MAX_DEPTH, TO_THE_END, UNBOUNDED, allow_third_pass, free_solver, make_move, new_solver, search, search_move,
    set_position,
)
from tripleword.engine.core.game cimport is_endgame
from tripleword.engine.core.types cimport *

cdef enum:
    BETWEEN_PAUSES = 32
    MOST_EXCLUDED = 2000

DEEPEST = MAX_DEPTH


cdef class BudgetedSolver:
    """One thread's solver, with a table of 2 ** `table_bits` entries, or else the table of `shared`.

    `should_continue(nodes)` is asked every so often.
    """

    def __cinit__(self, Searcher searcher not None, should_continue, int table_bits, BudgetedSolver shared=None):
        self.searcher, self.should_continue, self.table_owner = searcher, should_continue, shared
        self.solver = new_solver(&searcher.context.setup, max(8, min(table_bits, 14 if shared else 22)))
        if not self.solver:
            raise MemoryError
        if shared:
            self.solver.table = shared.solver.table
        self.solver.owner, self.solver.should_continue, self.solver.keeps_table = <void*>self, _should_continue, True

    def __dealloc__(self):
        free_solver(self.solver)

    @property
    def nodes(self):
        return self.solver.nodes

    @property
    def incomplete(self):
        """Whether some line had too many plays to list, so that nothing is proved."""
        return self.solver.incomplete

    cdef void start(self) noexcept:
        self.solver.stopped = False
        self.solver.pause_at = self.solver.nodes + 2  # a search one ply deep always finishes

    cdef bint finished(self) except -1:
        """Whether the search ran to its end. Raises what `should_continue` or a signal handler raised."""
        if self.error is not None:
            error, self.error = self.error, None
            raise error
        return not self.solver.stopped


cdef class Endgame(BudgetedSolver):
    """The endgame that a searcher holds."""

    cdef Move excluded[MOST_EXCLUDED]

    def __init__(self, searcher, should_continue, table_bits, BudgetedSolver shared=None):
        if not is_endgame(&self.searcher.game.state):
            raise ValueError("An endgame has two racks and an empty bag.")
        set_position(self.solver, &self.searcher.game)
        self.solver.excluded = self.excluded
        if shared:
            self.solver.parallel = shared.solver.parallel = True

    def search(self, depth, int width=UNBOUNDED, move=None, enough=None):
        """The best move, or else `move`, with its score, its value and whether that is proved.

        None if stopped or out of moves. A `depth` of None has no horizon. With `enough`, the value is only a
        bound, which shows whether so much can be gained.
        """
        cdef i32 alpha = -UNBOUNDED if enough is None else max(-UNBOUNDED // 4, min(enough - 1, UNBOUNDED // 4))
        cdef i32 value, beta = UNBOUNDED if enough is None else alpha + 1
        cdef Move given
        cdef int plies = plies_of(depth)
        cdef bint any_move = move is None
        if not any_move:
            given = self.searcher.encode(move)
        self.start()
        self.solver.width = max(width, 1)
        allow_third_pass(self.solver, not any_move or self.solver.excluded_count)
        with nogil:
            if any_move:
                value = search(self.solver, 0, plies, alpha, beta, True)
            else:
                value = search_move(self.solver, 0, &given, plies, alpha, beta)
        if not self.finished() or value == -UNBOUNDED:
            return None
        if any_move:
            given = self.solver.plies[0].best
        return self.searcher.decode(&given), given.score, value, not (self.solver.estimated or self.solver.incomplete)

    def take_line(self, move, value):
        """A move with the best play after it. Later searches leave that move out.

        Given its proved `value`, the line gains just that, unless the budget runs out. Otherwise, and from
        then on, it follows the table and a shallow search.
        """
        cdef Move best = self.searcher.encode(move)
        cdef bint proved = value is not None
        cdef i32 gain = value or 0
        cdef int ply = 0
        if self.solver.excluded_count < MOST_EXCLUDED:
            self.excluded[self.solver.excluded_count] = best
            self.solver.excluded_count += 1
        line = [move]
        while make_move(self.solver, ply, &best):
            ply, gain = ply + 1, best.score - gain
            proved = proved and self._search(ply, TO_THE_END, UNBOUNDED, gain - 1, gain)
            if not (proved or self._search(ply, 3, 2, -UNBOUNDED, UNBOUNDED)):
                self._search(ply, 1, 1, -UNBOUNDED, UNBOUNDED)
            best = self.solver.plies[ply].best
            line.append(self.searcher.decode(&best))
        return tuple(line)

    cdef bint _search(self, int ply, int depth, int width, i32 alpha, i32 beta) except -1:
        self.start()
        self.solver.width = width
        with nogil:
            search(self.solver, ply, depth, alpha, beta, True)
        return self.finished()


cdef int plies_of(depth) except -1:
    return TO_THE_END if depth is None else max(1, min(depth, MAX_DEPTH))


cdef bint _should_continue(Solver* solver) noexcept nogil:
    solver.pause_at = solver.nodes + BETWEEN_PAUSES
    with gil:
        try:
            PyErr_CheckSignals()
            return (<BudgetedSolver>solver.owner).should_continue(solver.nodes)
        except BaseException as error:
            (<BudgetedSolver>solver.owner).error = error
            return False
