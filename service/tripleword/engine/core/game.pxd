from tripleword.engine.core.board cimport Board, Setup
from tripleword.engine.core.rack cimport Rack
from tripleword.engine.core.types cimport *

# Everything about a game but its board.
cdef struct State:
    Rack racks[MAX_SEATS]
    Rack known[MAX_SEATS]  # what the seat on turn knows of the other racks, until it has moved
    i64 scores[MAX_SEATS]
    u64 rng
    int seats, turn, scoreless, bag_count
    bint over
    u8 bag[MAX_TILES + RACK]  # drawn from the end

cdef struct Game:
    State state
    Board board

cdef void shuffle(u64* rng, u8* tiles, int count) noexcept nogil
cdef void refill(State* state, Rack* rack) noexcept nogil
cdef void start_game(const Setup* setup, Game* game, int seats, u64 seed) noexcept nogil
cdef void take_turn(const Setup* setup, State* state, const Move* move) noexcept nogil
cdef void play_move(const Setup* setup, Game* game, const Move* move) noexcept nogil
cdef int list_unseen(const State* state, u8* tiles) noexcept nogil


cdef inline int exchange_limit(const Setup* setup, const State* state) noexcept nogil:
    if state.bag_count < setup.exchange_minimum:
        return 0
    return min(state.bag_count, RACK) if setup.draw_first else RACK


cdef inline bint is_endgame(const State* state) noexcept nogil:
    """Two seats, each of which can tell the other's rack."""
    return state.seats == 2 and not state.bag_count and state.racks[0].count and state.racks[1].count


cdef inline int list_drawn(const Rack* rack, const Rack* kept, u8* tiles) noexcept nogil:
    """The tiles of a rack, less some that it holds."""
    cdef int at, count = 0
    for at in range(rack.count):
        if at - count == kept.count or rack.tiles[at] != kept.tiles[at - count]:
            tiles[count] = rack.tiles[at]
            count += 1
    return count
