from tripleword.engine.core.board cimport Board, Setup
from tripleword.engine.core.spans cimport SpanCache

cdef enum:
    PREMIUM_KINDS = 4  # the letter doubled, the letter tripled or more, and the same for the word

# Squares of one line, scaled so that a whole board comes to about 1.
cdef struct Openings:
    float empty[PREMIUM_KINDS]
    float near[PREMIUM_KINDS]  # that a play of up to four tiles could cover
    float far[PREMIUM_KINDS]  # that only a longer one could
    float hooked[PREMIUM_KINDS]  # where a tile would count both ways
    float hooks, dead, bingo_lanes

cdef void find_openings(const Setup* setup, SpanCache* cache, const Board* board, int index, Openings* found) noexcept nogil
