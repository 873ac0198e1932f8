"""Plays a move, then a few more by score and leave, with one arrangement of the unseen tiles."""

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.endgame cimport UNBOUNDED, search, set_position
from tripleword.engine.core.ending cimport rank_moves
from tripleword.engine.core.equity cimport evaluate_leaves
from tripleword.engine.core.game cimport is_endgame, list_unseen, take_turn
from tripleword.engine.core.rack cimport Rack, add_tile

cdef enum:
    LAST_PLIES = 64  # more than an empty bag can be followed by
    HORIZON_BIAS = 2  # the points by which the solver's estimate sells the mover short, on average
    WINDOW = 6  # a search of an endgame finds the spread only if it is within so many points of a tie
    BLOCKED_BINGO = 110  # a game that is lost to a bingo by fewer points than this may be saved by a block


cdef Py_ssize_t count_orders(Searcher searcher, bytes orders, Py_ssize_t size) except -1:
    """Refuses anything but whole orders of `size` tiles."""
    cdef u8 tile
    if not size or len(orders) % size:
        raise ValueError("Each order must hold all the unseen tiles.")
    for tile in orders:
        if tile >= KINDS or not (searcher.context.setup.alphabet | bit(BLANK)) & bit(tile):
            raise ValueError("An order holds an unknown tile.")
    return len(orders) // size


cdef void deal_unseen(State* state, const u8* order) noexcept nogil:
    """Fills the bag, then the racks of the seats that are not on turn."""
    cdef int seat, at, count
    for at in range(state.bag_count):
        state.bag[at] = order[at]
    order += state.bag_count
    for seat in range(state.seats):
        if seat != state.turn:
            count, state.racks[seat].count = state.racks[seat].count, 0
            for at in range(count):
                add_tile(&state.racks[seat], order[at])
            order += count


cdef inline bint _is_slow(const Rack* rack) noexcept nogil:
    """Whether it has so many plays that the solver's estimate is not worth listing them."""
    return (rack.count > 5 and rack.tiles[0] == BLANK) or (rack.count > 3 and rack.tiles[1] == BLANK)


cdef inline void _reverse_bag(State* state) noexcept nogil:
    cdef int at, last = state.bag_count - 1
    for at in range(state.bag_count // 2):
        state.bag[at], state.bag[last - at] = state.bag[last - at], state.bag[at]


cdef inline void _take_turn(const SearchContext* context, State* state, const Move* move, int me) noexcept nogil:
    """The other seats draw from the far end of the bag, so they get the same tiles whatever I have drawn."""
    cdef bint theirs = state.turn != me
    if theirs:
        _reverse_bag(state)
    take_turn(&context.setup, state, move)
    if theirs:
        _reverse_bag(state)


cdef bint _play_endgame(SearchContext* context, Game* game, const EndgameCheck* check) noexcept nogil:
    """Plays to the end by score, then checks a close result with the solver. True if it is an estimate."""
    cdef State* state = &game.state
    cdef Move move
    cdef int seat, me = state.turn, lead = state.scores[me] - state.scores[1 - me], final, found
    cdef int least = -check.close, most = check.close
    cdef bint searches = check.close > 0
    for seat in range(2):  # a long rack with two blanks has too many plays for a quick search
        searches &= check.depth > 3 or state.racks[seat].count < 6 or state.racks[seat].tiles[1] != BLANK
    if searches:
        set_position(context.solver, game)
    while not state.over:
        rank_moves(context, game, 1, -1)
        if not context.move_list.count:
            return True
        move = context.move_list.moves[0]
        if move.count == RACK and state.turn != me:
            least = -BLOCKED_BINGO
        take_turn(&context.setup, state, &move)
        if move.squares and not state.over:
            place(&context.setup, &game.board, &move)
    final = state.scores[me] - state.scores[1 - me]
    if not (searches and least < final < most):
        return True
    context.solver.width = 2 * check.depth
    found = lead + search(context.solver, 0, check.depth, -lead - WINDOW, -lead + WINDOW, False)
    # Outside the window it is only a bound.
    state.scores[me] += (max(found, final) if found >= WINDOW else min(found, final) if found <= -WINDOW else found) - final
    return context.solver.estimated


cdef Outcome roll_out(
    SearchContext* context, const Game* game, const State* dealt, const Move* move, int plies, const EndgameCheck* check
) noexcept nogil:
    """`game` has the board with the move already on it, and `dealt` is the state before the move.

    It goes `plies` beyond the move, and on to the end if the bag is empty by then. With a `check` an endgame
    is played out. With none, the solver's estimate of it is taken.
    """
    cdef Game ahead
    cdef State* state = &ahead.state
    cdef double worth[MAX_SEATS]
    cdef double leaves[MAX_SEATS]
    cdef double best_worth = MIN_EQUITY, best_lead = MIN_EQUITY
    cdef Move reply
    cdef int seat, ply, me = dealt.turn, unseen
    cdef bint estimated = False
    ahead.state = dealt[0]
    copy_board(&context.setup, &ahead.board, &game.board)
    for seat in range(state.seats):
        worth[seat] = leaves[seat] = 0
    if plies < state.seats:  # the first move is this seat's last
        evaluate_leaves(context, state)
        worth[me] = context.rack_table.worth[move.used] / <double>POINT
        leaves[me] = context.kept[context.rack_table.whole ^ move.used] / <double>POINT
    take_turn(&context.setup, state, move)
    for ply in range(plies + LAST_PLIES):
        if state.over or (ply >= plies and state.bag_count):
            break
        if is_endgame(state) and check:
            estimated = _play_endgame(context, &ahead, check)
            break
        if is_endgame(state) and not (_is_slow(state.racks) or _is_slow(state.racks + 1)):
            set_position(context.solver, &ahead)
            context.solver.width = 1
            state.scores[state.turn] += search(context.solver, 0, 1, -UNBOUNDED, UNBOUNDED, False)
            estimated, state.over = context.solver.estimated, True
            state.scores[state.turn] += HORIZON_BIAS * estimated
            break
        rank_moves(context, &ahead, 1, -1)
        if not context.move_list.count:
            break
        reply = context.move_list.moves[0]
        worth[state.turn] = context.rack_table.worth[reply.used] / <double>POINT
        leaves[state.turn] = context.kept[context.rack_table.whole ^ reply.used] / <double>POINT
        _take_turn(context, state, &reply, me)
        if reply.squares and (ply + 1 < plies or not state.bag_count):
            place(&context.setup, &ahead.board, &reply)

    unseen = state.bag_count
    for seat in range(state.seats):
        worth[seat] = state.scores[seat] + (0 if state.over else worth[seat])
        leaves[seat] = state.scores[seat] + (0 if state.over else leaves[seat])
        if seat != me:
            best_worth, best_lead = max(best_worth, worth[seat]), max(best_lead, leaves[seat])
            unseen += state.racks[seat].count
    if state.seats == 1:
        best_worth = best_lead = 0
    unseen *= 0 if state.over else 1 if state.turn == me else -1
    return Outcome(worth[me] - best_worth, leaves[me] - best_lead, unseen, estimated)


def roll_outs(Searcher searcher not None, move, bytes orders, int plies, int endgame_depth, int close):
    """The `Outcome` of a move for each order of the unseen tiles."""
    cdef Move encoded = searcher.encode(move)
    cdef const u8* order = orders
    cdef Game after = searcher.game
    cdef u8 unseen[MAX_TILES + RACK]
    cdef Py_ssize_t number, size = list_unseen(&after.state, unseen), count = count_orders(searcher, orders, size)
    cdef EndgameCheck check = EndgameCheck(close=max(0, min(close, BLOCKED_BINGO)), depth=max(1, min(endgame_depth, 16)))
    plies = max(0, min(plies, 1000))
    results = bytearray(count * sizeof(Outcome))
    cdef Outcome* outcomes = <Outcome*><char*>results
    with nogil:
        if encoded.squares:
            place(&searcher.context.setup, &after.board, &encoded)
        for number in range(count):
            deal_unseen(&after.state, order + number * size)
            after.state.rng = order[number * size] << 8 | order[number * size + size // 2]
            outcomes[number] = roll_out(searcher.context, &after, &after.state, &encoded, plies, &check)
    searcher.found_count()
    searcher.context.move_list.count = 0
    return results
