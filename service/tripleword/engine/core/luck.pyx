"""How much the tiles that a seat drew changed its chance of winning, in a game for two.

Luck is a rack's worth, less the mean worth of other draws from the same bag. Its expectation is 0, whoever
plays and however roughly a rack is valued. So a result less its luck has the same mean, and a smaller error.
"""

from libc.string cimport memcpy

from tripleword.engine.core.chance cimport chance_after, logistic
from tripleword.engine.core.equity cimport SearchContext, rank_by_equity
from tripleword.engine.core.game cimport Game, State, is_endgame, list_drawn, shuffle
from tripleword.engine.core.rack cimport Rack, add_tile
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport rank_by_static_eval
from tripleword.engine.core.types cimport *

cdef double ENDGAME_ERROR = 8  # in points, as a logistic scale

cdef struct Worth:
    double chance, points


cdef Worth _worth(SearchContext* context, const Game* game) noexcept nogil:
    cdef const State* state = &game.state
    cdef double points
    if not is_endgame(state):
        rank_by_equity(context, game, 1, -1)
        return Worth(chance_after(state, context.move_list.moves[0].equity), context.move_list.moves[0].equity / <double>POINT)
    rank_by_static_eval(context, game, 1)
    points = context.move_list.moves[0].equity / <double>POINT
    return Worth(logistic((state.scores[state.turn] - state.scores[1 - state.turn] + points) / ENDGAME_ERROR), points)


cdef void _draw_again(State* state, const Rack* kept, u64* rng) noexcept nogil:
    cdef u8 tiles[MAX_TILES + 2 * RACK]
    cdef int seat, size, count = state.bag_count
    memcpy(tiles, state.bag, count)
    for seat in range(2):
        count += list_drawn(&state.racks[seat], kept + seat, tiles + count)
    shuffle(rng, tiles, count)
    for seat in range(2):
        size, state.racks[seat] = state.racks[seat].count, kept[seat]
        while state.racks[seat].count < size:
            count -= 1
            add_tile(&state.racks[seat], tiles[count])
    memcpy(state.bag, tiles, count)


def luck(Searcher searcher not None, kept, their_kept, int draws, u64 seed):
    """In chance of winning and in points, for the seat on turn. Each seat drew all but what it kept, since its last play.

    This seat's draw must have left a tile in the bag, so that the other's play did not depend on it.
    """
    cdef Game game = searcher.game
    cdef Rack leaves[2]
    cdef Worth real, other
    cdef int seat
    if game.state.seats != 2:
        raise ValueError("Luck is for a game of two seats.")
    for seat, tiles in ((game.state.turn, kept), (1 - game.state.turn, their_kept)):
        rack, leaves[seat].count = searcher.named(game.state.racks[seat].tiles, game.state.racks[seat].count), 0
        for tile in tiles:
            rack.remove(tile)
            add_tile(&leaves[seat], searcher.rack_codes[tile])
    searcher.by_score(1)  # the move list now has room for a move
    with nogil:
        real = _worth(searcher.context, &game)
        for _ in range(draws):
            _draw_again(&game.state, leaves, &seed)
            other = _worth(searcher.context, &game)
            real.chance -= other.chance / draws
            real.points -= other.points / draws
    searcher.found_count()
    searcher.context.move_list.count = 0
    return real.chance, real.points
