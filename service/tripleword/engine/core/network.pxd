from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game
from tripleword.engine.core.graph cimport Buffer
from tripleword.engine.core.threats cimport WordShapes
from tripleword.engine.core.types cimport *

cpdef enum:
    MOST_LAYERS = 4
    MOST_UNITS = 512
    OUTPUTS = 3
    USUAL_LEAVE = 5  # in points: what the opponent is taken to have kept, when that is not known

cdef struct Network:
    const i32* weights  # layer by layer, a row for each unit: its weights, then its bias
    int layers
    int units[MOST_LAYERS]
    bint all_inputs  # whether it reads any past the first features
    WordShapes shapes

# The chance of winning after a move is the logistic of `lead` times `ahead`, or times `behind` if it is negative.
cdef struct Judgement:
    double lead, ahead, behind


cdef class Evaluator:
    cdef Buffer weights
    cdef Network network


cdef void revalue(const Network* network, SearchContext* context, const Game* game, Move* moves, Py_ssize_t count) noexcept nogil
cdef Judgement judge_move(const Network* network, SearchContext* context, const Game* game, const Move* move, double their_leave) noexcept nogil
