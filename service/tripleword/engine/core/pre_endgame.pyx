"""Searches a two-seat game with a tile or two in the bag, for one order of the unseen tiles.

After the first move both sides are taken to know that order, and neither exchanges.
"""

from libc.stdlib cimport free, malloc

from tripleword.engine.core.board cimport Setup
from tripleword.engine.core.endgame cimport UNBOUNDED, Solver, search, set_position
from tripleword.engine.core.equity cimport SearchContext, exchange_of, rank_by_equity
from tripleword.engine.core.game cimport Game, exchange_limit, is_endgame, play_move
from tripleword.engine.core.rollout cimport count_orders, deal_unseen
from tripleword.engine.core.solver cimport BudgetedSolver, plies_of
from tripleword.engine.core.types cimport *

cdef enum:
    HOPELESS = UNBOUNDED // 8  # a larger lead counts as this much
    TRIES_A_PASS = 4  # a search with at least so many replies


cdef struct Search:
    SearchContext* context
    Solver* solver
    int depth  # of each endgame
    Py_ssize_t replies  # the most plays tried while the bag holds tiles
    Move second_choice  # the play to make if the first move is a pass, and is passed back
    int first_tile_count  # on the board, before the first move


cdef i32 _after(const Search* limits, const Game* before, const Move* move, bint passed, i32 alpha, i32 beta) noexcept nogil:
    """The final spread of the seat that makes the move. `passed` is whether the move before it was a pass."""
    cdef Game game = before[0]
    cdef int me = game.state.turn
    if passed and not move.squares:
        return _after_two_passes(limits, &game, move, alpha, beta)
    play_move(&limits.context.setup, &game, move)
    cdef i32 lead = max(-HOPELESS, min(game.state.scores[me] - game.state.scores[1 - me], HOPELESS))
    if game.state.over:
        limits.solver.estimated = False
        return lead
    if not is_endgame(&game.state):
        return -_best(limits, &game, not move.squares, -beta, -alpha)
    set_position(limits.solver, &game)
    return lead - search(limits.solver, 0, limits.depth, lead - beta, lead - alpha, False)


cdef i32 _after_two_passes(const Search* limits, Game* game, const Move* second_pass, i32 alpha, i32 beta) noexcept nogil:
    """The same choices would only come round again, so the game ends, unless the first mover then plays after all."""
    cdef const Setup* setup = &limits.context.setup
    cdef Game ended = game[0]
    ended.state.scoreless = 2 * setup.scoreless_rounds
    cdef i32 spread = _after(limits, &ended, second_pass, False, alpha, beta)
    if spread <= alpha or not limits.second_choice.squares or game.board.tile_count != limits.first_tile_count:
        return spread
    play_move(setup, game, second_pass)
    if game.state.over:
        return spread
    return min(spread, -_after(limits, game, &limits.second_choice, False, -beta, -alpha))


cdef i32 _best(const Search* limits, const Game* game, bint passed, i32 alpha, i32 beta) noexcept nogil:
    """The final spread of the seat on turn, while the bag holds tiles."""
    cdef SearchContext* context = limits.context
    cdef Solver* solver = limits.solver
    cdef Py_ssize_t number, count = 0
    cdef i32 best = -UNBOUNDED
    rank_by_equity(context, game, limits.replies + (SUBRACKS if exchange_limit(&context.setup, &game.state) else 0), -1)
    cdef Move* moves = <Move*>malloc((context.move_list.count + 1) * sizeof(Move))
    if not moves:
        solver.stopped = True
        return 0
    for number in range(context.move_list.count):
        if context.move_list.moves[number].squares and count < limits.replies:
            moves[count] = context.move_list.moves[number]
            count += 1
    cdef bint estimated = count == limits.replies
    if passed or not estimated or limits.replies >= TRIES_A_PASS:
        moves[count] = exchange_of(&context.rack_table, 0)
        if passed:  # it ends the game, so it is the quickest to try
            moves[0], moves[count] = moves[count], moves[0]
        count += 1
    for number in range(count):
        best = max(best, _after(limits, game, moves + number, passed, max(alpha, best), beta))
        if best >= beta or solver.stopped:
            break
        estimated |= solver.estimated
    else:
        solver.estimated = estimated
    free(moves)
    return best


cdef class PreEndgame(BudgetedSolver):
    """The position that a searcher holds. Its table serves every move and every order."""

    def final_spread(self, move, bytes order, depth, int width, Py_ssize_t replies, second_choice=None):
        """The mover's final spread and whether that is proved, or None if stopped.

        With a `depth` of None the spread is only a bound, which tells a win, a tie and a loss apart.
        The `second_choice` is the play that the mover makes if it passes and the opponent passes too.
        """
        cdef Move encoded = self.searcher.encode(move)
        cdef Game game = self.searcher.game
        cdef Search limits = Search(
            context=self.searcher.context,
            solver=self.solver,
            depth=plies_of(depth),
            replies=max(1, min(replies, UNBOUNDED)),
            second_choice=self.searcher.encode(second_choice),
            first_tile_count=game.board.tile_count,
        )
        cdef i32 spread, bound = 1 if depth is None else UNBOUNDED // 2
        cdef Py_ssize_t orders = count_orders(self.searcher, order, game.state.bag_count + game.state.racks[1].count)
        if game.state.seats != 2 or orders != 1 or (encoded.count and not encoded.squares):
            raise ValueError("A pre-endgame takes two seats, one order, and a play or a pass.")
        deal_unseen(&game.state, order)
        self.start()
        self.solver.width = max(width, 1)
        with nogil:
            spread = _after(&limits, &game, &encoded, False, -bound, bound)
        self.searcher.found_count()
        return (spread, not (self.solver.estimated or self.solver.incomplete)) if self.finished() else None
