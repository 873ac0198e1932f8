"""How `strong` chooses: a short list by score and leave, then a positional adjustment to each move on it."""

from tripleword.engine.core.board cimport Board, copy_board, place
from tripleword.engine.core.endgame cimport UNBOUNDED, Solver, allow_third_pass, list_moves, search_move, set_position
from tripleword.engine.core.ending cimport rank_moves, revalue_near_end
from tripleword.engine.core.equity cimport evaluate_leaves
from tripleword.engine.core.game cimport is_endgame
from tripleword.engine.core.move_list cimport MoveList, add_move, reset_moves, sort_moves
from tripleword.engine.core.terms cimport add_board_terms

cdef enum:
    SHORT_LIST = 6
    MARGIN = 6 * POINT
    ENDGAME_LIST = 5
    ENDGAME_DEPTH = 2


cdef void add_play_terms(TermSum* terms, SearchContext* context, const Game* game, const Move* move) noexcept nogil:
    """The terms for the board that a move leaves. `evaluate_leaves` must have been called."""
    cdef Board after
    cdef int kept = context.rack_table.whole & ~move.used & ~context.rack_table.blanks
    if move.squares and game.state.bag_count:
        copy_board(&context.setup, &after, &game.board)
        place(&context.setup, &after, move)
        add_board_terms(terms, &context.setup, &context.pool, &game.board, &after, context.rack_table.letters[kept])


cdef i64 _positional_adjustment(SearchContext* context, const Game* game, const Move* move) noexcept nogil:
    cdef TermSum terms = TermSum(&context.values.weights[0], NULL, 1, 0)
    add_play_terms(&terms, context, game, move)
    return <i64>terms.total


cdef i32 _endgame_value(Solver* solver, const Move* move, int depth) noexcept nogil:
    """Of a move that need not be the best. A pass is searched a ply further, since it may be passed back."""
    allow_third_pass(solver, True)
    return search_move(solver, 0, move, depth + (not move.squares), -UNBOUNDED, UNBOUNDED)


cdef void rank_endgame(SearchContext* context, const Game* game, Py_ssize_t limit, EndgameEffort effort) noexcept nogil:
    """Gives each move of a short list its gain in spread as its equity. The list is left unsorted."""
    cdef Solver* solver = context.solver
    cdef MoveList* move_list = &context.move_list
    cdef Py_ssize_t number
    cdef i32 best = -UNBOUNDED, value
    set_position(solver, game)
    solver.width = effort.width
    reset_moves(move_list, max(limit, effort.moves), -1)
    for number in range(list_moves(solver, 0)):
        solver.plies[0].children[number].move.used |= (solver.plies[0].children[number].upper_bound < UNBOUNDED) << RACK
        add_move(move_list, &solver.plies[0].children[number].move)
    sort_moves(move_list)
    for number in range(move_list.count):
        # The top bit of `used` has marked the moves whose estimate is also their upper bound.
        value = move_list.moves[number].equity if move_list.moves[number].used >> RACK else UNBOUNDED
        move_list.moves[number].used &= SUBRACKS - 1
        if limit > 1:
            value = _endgame_value(solver, move_list.moves + number, effort.depth)
        elif value > best:
            value = search_move(solver, 0, move_list.moves + number, effort.depth, best, UNBOUNDED)
        if value <= best and limit == 1:  # it is only a bound, and must not win a tie
            value = best - 1
        best = max(best, value)
        move_list.moves[number].equity = <i64>value * POINT


cdef void rank_by_static_eval(SearchContext* context, const Game* game, Py_ssize_t limit) noexcept nogil:
    """Fills the move list. Asked for more than one move, it looks at more, and may rarely find a better one."""
    cdef MoveList* move_list = &context.move_list
    cdef Py_ssize_t number
    if is_endgame(&game.state):
        rank_endgame(context, game, limit, EndgameEffort(ENDGAME_LIST, ENDGAME_DEPTH, 1))
    elif limit == 1:
        rank_moves(context, game, SHORT_LIST, MARGIN)
    else:
        rank_moves(context, game, limit + SHORT_LIST, -1)
    if not is_endgame(&game.state) and (move_list.count > 1 or limit > 1):
        for number in range(move_list.count):
            move_list.moves[number].equity += _positional_adjustment(context, game, move_list.moves + number)
    move_list.floor = MIN_EQUITY
    sort_moves(move_list)
    move_list.count = min(move_list.count, limit)


cdef i64 static_eval(SearchContext* context, const Game* game, const Move* move) noexcept nogil:
    cdef Move valued = move[0]
    if is_endgame(&game.state):
        set_position(context.solver, game)
        context.solver.width = 1
        return <i64>_endgame_value(context.solver, move, ENDGAME_DEPTH) * POINT
    evaluate_leaves(context, &game.state)
    valued.equity = <i64>move.score * POINT + context.rack_table.worth[move.used]
    revalue_near_end(&context.setup, &game.state, &valued, 1)
    return valued.equity + _positional_adjustment(context, game, move)
