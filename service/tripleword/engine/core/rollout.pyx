"""Plays a move, then a few more by score and leave, with one arrangement of the unseen tiles."""

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.endgame cimport UNBOUNDED, Solver, search, set_position
from tripleword.engine.core.ending cimport is_near_end, rank_moves
from tripleword.engine.core.equity cimport evaluate_leaves
from tripleword.engine.core.game cimport is_endgame, list_unseen, take_turn
from tripleword.engine.core.network cimport Evaluator, judge_move
from tripleword.engine.core.rack cimport Rack, add_tile

cdef enum:
    LAST_PLIES = 64  # more than an empty bag can be followed by
    HORIZON_BIAS = 2  # the points by which the solver's estimate sells the mover short, on average
    WINDOW = 6  # a search of an endgame finds the spread only if it is within so many points of a tie
    BLOCKED_BINGO = 110  # a game that is lost to a bingo by fewer points than this may be saved by a block

# Where the bag ran out in a rollout that plays its endgame.
cdef struct Endgame:
    int seat, lead  # the seat on turn, or -1 until then
    bint checked  # whether the solver holds that position
    bint met_bingo  # whether the other seat then played one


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


cdef inline bint _can_check(const State* state, const EndgameCheck* check) noexcept nogil:
    """A long rack with two blanks has too many plays for a quick search."""
    cdef int seat
    for seat in range(2):
        if check.depth <= 3 and state.racks[seat].count > 5 and state.racks[seat].tiles[1] == BLANK:
            return False
    return check.close > 0


cdef bint _check_endgame(Solver* solver, State* state, const Endgame* start, const EndgameCheck* check) noexcept nogil:
    """Corrects a close result by a search from where the bag ran out. True if it is still an estimate."""
    cdef int found, final = state.scores[start.seat] - state.scores[1 - start.seat]
    if not (-BLOCKED_BINGO if start.met_bingo else -check.close) < final < check.close:
        return True
    solver.width = 2 * check.depth
    found = start.lead + search(solver, 0, check.depth, -start.lead - WINDOW, -start.lead + WINDOW, False)
    # Outside the window it is only a bound.
    found = max(found, final) if found >= WINDOW else min(found, final) if found <= -WINDOW else found
    state.scores[start.seat] += found - final
    return solver.estimated


cdef bint _estimate_endgame(Solver* solver, Game* game) noexcept nogil:
    """Ends the game with the solver's first guess. True unless that is exact."""
    set_position(solver, game)
    solver.width = 1
    game.state.scores[game.state.turn] += search(solver, 0, 1, -UNBOUNDED, UNBOUNDED, False)
    game.state.scores[game.state.turn] += HORIZON_BIAS * solver.estimated
    game.state.over = True
    return solver.estimated


cdef Outcome roll_out(
    SearchContext* context, const Game* game, const State* dealt, const Move* move, int plies, const EndgameCheck* check,
    const Network* judge,
) noexcept nogil:
    """`game` has the board with the move already on it, and `dealt` is the state before the move.

    It goes `plies` beyond the move, and on to the end if the bag is empty by then. With a `check` an endgame
    is played out. With none, the solver's estimate of it is taken. A `judge` needs two seats and an even number of
    plies, and values the position that the last move leaves.
    """
    cdef Game ahead
    cdef State* state = &ahead.state
    cdef double worth[MAX_SEATS]
    cdef double leaves[MAX_SEATS]
    cdef double best_worth = MIN_EQUITY, best_lead = MIN_EQUITY
    cdef Move reply
    cdef Endgame endgame = Endgame(seat=-1, lead=0, checked=False, met_bingo=False)
    cdef Judgement judged = Judgement(0, 0, 0)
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
        if is_endgame(state) and not check and not (_is_slow(state.racks) or _is_slow(state.racks + 1)):
            estimated = _estimate_endgame(context.solver, &ahead)
            break
        if is_endgame(state) and check and endgame.seat < 0:
            endgame.seat, endgame.lead = state.turn, state.scores[state.turn] - state.scores[1 - state.turn]
            endgame.checked, estimated = _can_check(state, check), True
            if endgame.checked:
                set_position(context.solver, &ahead)
        rank_moves(context, &ahead, 1, -1)
        if not context.move_list.count:
            break
        reply = context.move_list.moves[0]
        endgame.met_bingo |= reply.count == RACK and state.turn == 1 - endgame.seat
        worth[state.turn] = context.rack_table.worth[reply.used] / <double>POINT
        leaves[state.turn] = context.kept[context.rack_table.whole ^ reply.used] / <double>POINT
        if judge and ply + 1 == plies and state.bag_count > count_bits(reply.squares) and not is_near_end(&context.setup, state):
            judged = judge_move(judge, context, &ahead, &reply, leaves[1 - me])
        _take_turn(context, state, &reply, me)
        if reply.squares and not state.over and (ply + 1 < plies or not state.bag_count):
            place(&context.setup, &ahead.board, &reply)
    if endgame.checked and state.over:
        estimated = _check_endgame(context.solver, state, &endgame, check)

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
    return Outcome(worth[me] - best_worth, leaves[me] - best_lead, unseen, estimated, judged)


def roll_outs(
    Searcher searcher not None, move, bytes orders, int plies, int endgame_depth, int close,
    Evaluator evaluator=None, int first_judged=0, int every=1,
):
    """The `Outcome` of a move for each order of the unseen tiles. An `evaluator` judges one in `every`."""
    cdef Move encoded = searcher.encode(move)
    cdef const u8* order = orders
    cdef Game after = searcher.game
    cdef u8 unseen[MAX_TILES + RACK]
    cdef Py_ssize_t number, size = list_unseen(&after.state, unseen), count = count_orders(searcher, orders, size)
    cdef EndgameCheck check = EndgameCheck(close=max(0, min(close, BLOCKED_BINGO)), depth=max(1, min(endgame_depth, 16)))
    cdef const Network* judge = NULL
    plies, every = max(0, min(plies, 1000)), max(every, 1)
    if evaluator is not None and after.state.seats == 2 and plies % 2 == 0 and searcher.context.finder.anagrams:
        judge = &evaluator.network
    results = bytearray(count * sizeof(Outcome))
    cdef Outcome* outcomes = <Outcome*><char*>results
    with nogil:
        if encoded.squares:
            place(&searcher.context.setup, &after.board, &encoded)
        for number in range(count):
            deal_unseen(&after.state, order + number * size)
            after.state.rng = order[number * size] << 8 | order[number * size + size // 2]
            outcomes[number] = roll_out(
                searcher.context, &after, &after.state, &encoded, plies, &check, judge if number % every == first_judged else NULL
            )
    searcher.found_count()
    searcher.context.move_list.count = 0
    return results
