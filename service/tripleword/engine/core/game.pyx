"""The course of a game, for self-play and simulation. It trusts its moves to be legal."""

from libc.string cimport memcpy, memset

from tripleword.engine.core.board cimport clear_board, place
from tripleword.engine.core.rack cimport add_tile, face_value, without


cdef void shuffle(u64* rng, u8* tiles, int count) noexcept nogil:
    cdef int at, other
    for at in range(count - 1, 0, -1):
        other = random_below(rng, at + 1)
        tiles[at], tiles[other] = tiles[other], tiles[at]


cdef void refill(State* state, Rack* rack) noexcept nogil:
    while rack.count < RACK and state.bag_count:
        state.bag_count -= 1
        add_tile(rack, state.bag[state.bag_count])


cdef void start_game(const Setup* setup, Game* game, int seats, u64 seed) noexcept nogil:
    cdef State* state = &game.state
    cdef int kind, seat
    clear_board(setup, &game.board)
    memset(state, 0, sizeof(State))
    state.seats, state.rng = seats, hash64(seed)
    for kind in range(KINDS):
        memset(state.bag + state.bag_count, kind, setup.counts[kind])
        state.bag_count += setup.counts[kind]
    shuffle(&state.rng, state.bag, state.bag_count)
    for seat in range(seats):
        refill(state, &state.racks[seat])


cdef int list_unseen(const State* state, u8* tiles) noexcept nogil:
    """The bag and the other racks, as the seat on turn knows them: together, and in no useful order."""
    cdef int seat, count = state.bag_count
    memcpy(tiles, state.bag, count)
    for seat in range(state.seats):
        if seat != state.turn:
            memcpy(tiles + count, state.racks[seat].tiles, state.racks[seat].count)
            count += state.racks[seat].count
    return count


cdef void _return_tiles(State* state, const Move* move) noexcept nogil:
    cdef int number, at
    for number in range(move.count):
        at = random_below(&state.rng, state.bag_count + 1)
        state.bag[state.bag_count] = state.bag[at]
        state.bag[at] = <u8>(move.tiles >> 8 * number)
        state.bag_count += 1


cdef void _end_game(const Setup* setup, State* state, bint out) noexcept nogil:
    cdef int seat, value
    state.over = True
    for seat in range(state.seats):
        value = face_value(setup, &state.racks[seat])
        if out:
            state.scores[state.turn] += value
        if out and setup.double_ending:
            state.scores[state.turn] += value
        else:
            state.scores[seat] -= value


cdef void take_turn(const Setup* setup, State* state, const Move* move) noexcept nogil:
    """All that a move does but lay its tiles, which the last move of a rollout can do without."""
    cdef Rack* rack = &state.racks[state.turn]
    rack[0] = without(rack, move.used)
    memset(state.known, 0, sizeof(state.known))
    if move.squares:
        state.scores[state.turn] += move.score
        state.scoreless = 0
        refill(state, rack)
    else:
        state.scoreless += 1
        if setup.draw_first and move.count:
            refill(state, rack)
            _return_tiles(state, move)
        elif move.count:
            _return_tiles(state, move)
            refill(state, rack)
    if move.squares and not rack.count:
        _end_game(setup, state, True)
    elif state.scoreless >= setup.scoreless_rounds * state.seats:
        _end_game(setup, state, False)
    state.turn = (state.turn + 1) % state.seats


cdef void play_move(const Setup* setup, Game* game, const Move* move) noexcept nogil:
    if move.squares:
        place(setup, &game.board, move)
    take_turn(setup, &game.state, move)
