from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.features cimport FEATURES
from tripleword.engine.core.game cimport Game, State
from tripleword.engine.core.graph cimport Buffer
from tripleword.engine.core.threats cimport WordShapes
from tripleword.engine.core.types cimport *

cdef enum:
    FIRST = 64
    SECOND = 32
    OUTPUTS = 2

# Each row is one unit's weights, then its bias.
cdef struct Weights:
    i32 first[FIRST][FEATURES + 1]
    i32 second[SECOND][FIRST + 1]
    i32 last[OUTPUTS][SECOND + 1]


cdef class Evaluator:
    cdef Buffer weights
    cdef WordShapes shapes

    cdef void revalue(self, SearchContext* context, const Game* game, Move* moves, Py_ssize_t count) noexcept nogil
