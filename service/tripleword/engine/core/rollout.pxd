from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game, State
from tripleword.engine.core.network cimport Judgement, Network
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.types cimport *

# How the solver checks an endgame that a rollout has played out.
cdef struct EndgameCheck:
    int close  # only a game that ends within so many points is searched
    int depth

# Where a rollout ends, for the seat that made its first move.
cdef struct Outcome:
    double spread  # its lead, with all that the last move of each seat adds to its score in equity
    double lead  # the same, with only the values of the leaves
    double unseen  # by it, and negative if another seat is on turn; 0 if the game was played or searched out
    double estimated  # 1 if that search rests on an estimate
    Judgement judged  # zeros, unless a network has judged it

cdef Py_ssize_t count_orders(Searcher searcher, bytes orders, Py_ssize_t size) except -1
cdef void deal_unseen(State* state, const u8* order) noexcept nogil
cdef Outcome roll_out(
    SearchContext* context, const Game* game, const State* dealt, const Move* move, int plies, const EndgameCheck* check,
    const Network* judge,
) noexcept nogil
