from tripleword.engine.core.board cimport Setup
from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.rack cimport Rack
from tripleword.engine.core.threats cimport LineThreats
from tripleword.engine.core.types cimport *

cdef enum:
    MOST_DEALS = 512
    MOST_SHUFFLES = 12
    DEALT = MOST_DEALS + MOST_SHUFFLES * RACK
    STAND_INS = 6

# Shuffles of the unseen tiles, each followed by its own first tiles. A draw may start at any place of a shuffle, so
# every tile is drawn equally often. The sums run on, so that a draw is the difference of two.
cdef struct Deals:
    int size, shuffles
    u64 keys[DEALT + 1]
    u16 blanks[DEALT + 1]
    u64 stand_ins[STAND_INS]  # the keys of the commonest letters, which alone are tried for a blank

# Where a bingo could go on the whole board, by the letter that it would go through, as in `LineThreats`.
cdef struct Lanes:
    u64 letters
    float misses[KINDS]  # the share of such words that fit nowhere
    float fits[KINDS]  # the mean number of places for one
    float scores[KINDS]

cdef struct Bingos:
    float chance  # of a rack with a bingo that fits on the board
    float points  # that chance, times what the bingo scores over the least that one can
    float twice  # the chance of a bingo in two places, of which a block leaves one
    float room_for_seven, room_for_eight, unplayable

cdef void deal_pool(Deals* deals, const Setup* setup, const u8* unseen, int count) noexcept nogil
cdef void add_lanes(Lanes* lanes, const LineThreats* line) noexcept nogil
cdef void count_bingos(const Deals* deals, const SearchContext* context, const Lanes* lanes, const Rack* leave, Bingos* found) noexcept nogil
