from tripleword.engine.core.board cimport Setup
from tripleword.engine.core.equity cimport SearchContext, rank_by_equity
from tripleword.engine.core.game cimport Game, State
from tripleword.engine.core.types cimport *

# How the game ends for the seat on turn, over all that the other racks may hold.
cdef struct FinalResult:
    double wins, ties
    double spread  # its mean gain on the best of the others

cdef FinalResult final_result(const Setup* setup, const State* state, const Move* move) noexcept nogil
cdef void revalue_near_end(const Setup* setup, const State* state, Move* moves, Py_ssize_t count) noexcept nogil
cdef void rank_near_end(SearchContext* context, const Game* game, Py_ssize_t limit, i64 margin) noexcept nogil


cdef inline int scoreless_turns_left(const Setup* setup, const State* state) noexcept nogil:
    """How many more would end the game."""
    return setup.scoreless_rounds * state.seats - state.scoreless


cdef inline bint ends_game(const Setup* setup, const State* state, const Move* move) noexcept nogil:
    if move.squares:
        return not state.bag_count and move.count == state.racks[state.turn].count
    return scoreless_turns_left(setup, state) <= 1


cdef inline bint may_go_out_and_lose(const State* state) noexcept nogil:
    """With two seats, that is left to the endgame's solver."""
    return state.seats > 2 and not state.bag_count


cdef inline bint is_near_end(const Setup* setup, const State* state) noexcept nogil:
    """Whether a move may end the game, or let the next seat end it without scoring."""
    return scoreless_turns_left(setup, state) <= 2 or may_go_out_and_lose(state)


cdef inline void rank_moves(SearchContext* context, const Game* game, Py_ssize_t limit, i64 margin) noexcept nogil:
    """As `rank_by_equity`, but it sees the end of the game coming."""
    if is_near_end(&context.setup, &game.state):
        rank_near_end(context, game, limit, margin)
    else:
        rank_by_equity(context, game, limit, margin)
