from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game, State
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.types cimport *

# How far a rollout goes. It stops early if the game ends, and goes on if the bag is empty.
cdef struct Horizon:
    int plies  # after the first move
    int endgame_depth  # 1 takes the solver's estimate of an endgame. With more, the endgame is played out,
    int close  # and searched so deep only if it ends within so many points

# Where a rollout ends, for the seat that made its first move.
cdef struct Outcome:
    double spread  # its lead, with all that the last move of each seat adds to its score in equity
    double lead  # the same, with only the values of the leaves
    double unseen  # by it, and negative if another seat is on turn; 0 if the game was played or searched out
    double estimated  # 1 if that search rests on an estimate

cdef Py_ssize_t count_orders(Searcher searcher, bytes orders, Py_ssize_t size) except -1
cdef void deal_unseen(State* state, const u8* order) noexcept nogil
cdef Outcome roll_out(
    SearchContext* context, const Game* game, const State* dealt, const Move* move, Horizon horizon
) noexcept nogil
