from tripleword.engine._best cimport Finder
from tripleword.engine._board cimport Setup
from tripleword.engine._game cimport Game, State
from tripleword.engine._rack cimport Hand, Leaves
from tripleword.engine._sink cimport Sink
from tripleword.engine._types cimport *

# All that one thread needs to choose moves.
cdef struct Mind:
    Setup setup
    const Leaves* leaves
    Hand hand
    Sink sink
    Finder finder

cdef void appraise(Mind* mind, const State* state) noexcept nogil
cdef void rank_by_score(Mind* mind, const Game* game, Py_ssize_t limit) noexcept nogil
cdef void rank_by_equity(Mind* mind, const Game* game, Py_ssize_t limit, i64 margin) noexcept nogil
cdef Move swap_of(const Hand* hand, int part) noexcept nogil
