# The types and constants that every compiled module shares.
#
# A letter is 1 to 48. On a rack 0 is the blank; on the board 0 is an empty square, and a blank is its
# letter plus BLANKED. A set of letters is a 64-bit mask. A subrack is a 7-bit mask of a rack's places.

from libc.stdint cimport int16_t, int32_t, int64_t, uint16_t, uint32_t, uint64_t, uint8_t

ctypedef uint8_t u8
ctypedef uint16_t u16
ctypedef uint32_t u32
ctypedef uint64_t u64
ctypedef int16_t i16
ctypedef int32_t i32
ctypedef int64_t i64

cdef extern from "bits.h" nogil:
    ctypedef void hot_void
    int count_bits(u64 bits)
    int lowest_bit "__builtin_ctzll"(u64 bits)
    int leading_zeros "__builtin_clzll"(u64 bits)
    void prefetch "__builtin_prefetch"(const void* address)

cdef enum:
    MAX_SIZE = 21
    MAX_LINES = 42  # the rows, then from MAX_SIZE on the columns
    MAX_SEATS = 4
    MAX_TILES = 255
    MAX_VALUE = 50  # of a tile
    KINDS = 49
    RACK = 7
    SUBRACKS = 128
    BLANK = 0
    BLANKED = 64
    LETTER = 63
    BINGO = 50
    POINT = 100  # equity is counted in hundredths of a point
    MIN_EQUITY = -1000000000  # an equity below that of any move

# A play has squares, an exchange has only tiles, and a pass has neither.
cdef struct Move:
    u64 tiles  # one a byte, in reading order from the lowest byte
    i64 equity
    u32 squares  # a mask of places along the line
    i32 score
    u8 line
    u8 count
    u8 used  # the subrack that it takes


cdef inline u64 bit(int index) noexcept nogil:
    return (<u64>1) << index


cdef inline int highest_bit(u64 bits) noexcept nogil:
    return 63 - leading_zeros(bits)


cdef inline u64 hash64(u64 value) noexcept nogil:
    """SplitMix64's finaliser."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


cdef inline u32 random_below(u64* state, u32 limit) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    return <u32>(((hash64(state[0]) >> 32) * limit) >> 32)


cdef inline u64 letter_key(int letter) noexcept nogil:
    """Summed over some letters, this hashes them whatever their order."""
    return hash64(<u64>(letter + 1) * 0x9E3779B97F4A7C15ULL)


cdef inline bint beats(const Move* one, const Move* other) noexcept nogil:
    """A total order, so that no result depends on the order in which moves were found."""
    if one.equity != other.equity:
        return one.equity > other.equity
    if one.score != other.score:
        return one.score > other.score
    if one.line != other.line:
        return one.line < other.line
    if one.squares != other.squares:
        return one.squares < other.squares
    return one.tiles < other.tiles


cdef inline bint is_same(const Move* one, const Move* other) noexcept nogil:
    return one.tiles == other.tiles and one.squares == other.squares and one.line == other.line
