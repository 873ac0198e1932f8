from tripleword.engine.core.board cimport Board, Setup
from tripleword.engine.core.spans cimport SpanCache
from tripleword.engine.core.types cimport *

cdef enum:
    LONGEST = 9  # longer words are too rarely played to count
    VALUE_BANDS = 3  # tiles of up to 2 points, of up to 5, and of more
    PLAY_KINDS = 5  # of 1 or 2 tiles, 3 or 4, 5 or 6, a bingo by itself, and a bingo through tiles
    SCORES = 8
    THREATS = PLAY_KINDS * SCORES

# What the words of a list look like, each weighted by how likely its tiles are to be drawn.
cdef struct WordShapes:
    float words[LONGEST + 1]  # by length: the chance that so many tiles, drawn in order, spell a word
    float letters[LONGEST + 1][LONGEST][KINDS]  # by length and place: how much likelier a letter is than in the bag

# What a rack may do in one line.
cdef struct LineThreats:
    float plays[THREATS]  # for each kind of play and each score, about the chance of a play that scores at least that
    u64 lanes  # the letters that a bingo of eight could go through, and BLANK if there is room for one of seven
    float fits[KINDS]  # for each of those, the share of such words that fit
    float scores[KINDS]  # and that share times their mean score

# How well a rack can fill one square of a word.
cdef struct SquareFit:
    float by_band[VALUE_BANDS]
    float total
    float points  # of the tile that it takes, on average

# A rack that is not yet known: the chance of each letter in any one of its places.
cdef struct LikelyRack:
    float share[KINDS]
    float blank
    float points[VALUE_BANDS]
    SquareFit open_squares[LONGEST + 1][LONGEST]

cdef void count_shapes(const Setup* setup, WordShapes* shapes) noexcept nogil
cdef void expect_rack(const Setup* setup, const WordShapes* shapes, const float* share, LikelyRack* rack) noexcept nogil
cdef void line_threats(
    const Setup* setup, const WordShapes* shapes, SpanCache* cache, const Board* board, int index,
    const LikelyRack* rack, LineThreats* threats,
) noexcept nogil
