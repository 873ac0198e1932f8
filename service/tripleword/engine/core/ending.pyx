"""Values a move that ends the game, or that leaves the next seat the last scoreless turn.

The result then depends on the face values of the racks, whose chances are counted. The move gets the equity with
which a game that went on would be won as often. Two unknown racks, or a rack and a draw, count as independent.
"""

from libc.string cimport memset

from tripleword.engine.core.best_plays cimport find_best
from tripleword.engine.core.chance cimport chance_after, equity_for
from tripleword.engine.core.equity cimport evaluate_leaves, exchange_of
from tripleword.engine.core.game cimport exchange_limit, list_unseen
from tripleword.engine.core.move_list cimport MoveList, add_move, reset_moves, sort_moves
from tripleword.engine.core.rack cimport Rack, RackTable, face_value, is_canonical, repeats, without

cdef enum:
    RACK_VALUES = RACK * MAX_VALUE + 1
    CERTAIN = 500 * POINT  # the equity of a certain win, before its spread is added
    UNCERTAIN = 400 * POINT  # the most for any other result
    # Going out with a greater lead than this, or to lose by more than that, is a matter of spread alone.
    SAFE_LEAD = 60
    NARROW_LOSS = 10
    UNPLAYED_TILE = 9 * POINT  # what ending a solitaire game gives up for each tile
    OUT_OF_REACH = 100000000  # an equity that sets the plays that go out apart from the rest

# The face value of some tiles that are drawn from those that the mover cannot place.
cdef struct UnknownTiles:
    bint counted
    int most  # that a rack of them can be worth
    double exactly[RACK + 1][RACK_VALUES]  # the chance of each value, for each number of tiles
    double at_least[RACK + 1][RACK_VALUES]
    double mean  # of one tile

# The face value of the mover's rack after a move, as a weight for each value from `least` to `most`.
cdef struct OwnRack:
    int least, most
    double weights[RACK_VALUES]
    double total


cdef void _count(UnknownTiles* unknown, const Setup* setup, const State* state) noexcept nogil:
    """Does nothing if it has been done."""
    if unknown.counted:
        return
    cdef u8 tiles[MAX_TILES + RACK]
    cdef int counts[KINDS]
    cdef int seat, at, kind, size, value, points, highest = 0, total = 0, number = 0
    cdef double ways
    memset(counts, 0, sizeof(counts))
    for at in range(list_unseen(state, tiles)):
        counts[tiles[at]] += 1
        highest = max(highest, setup.values[tiles[at]])
    for seat in range(state.seats):
        for at in range(state.known[seat].count):
            counts[state.known[seat].tiles[at]] -= 1
    unknown.counted, unknown.most = True, RACK * highest
    for size in range(RACK + 1):
        memset(unknown.exactly[size], 0, (unknown.most + 1) * sizeof(double))
    unknown.exactly[0][0] = 1
    for kind in range(KINDS):
        points = setup.values[kind]
        for at in range(counts[kind]):
            total, number = total + points, number + 1
            for size in range(RACK - 1, -1, -1):
                for value in range(size * highest + 1):
                    unknown.exactly[size + 1][value + points] += unknown.exactly[size][value]
    unknown.mean = total / <double>max(number, 1)
    for size in range(RACK + 1):
        ways = 0
        for value in range(unknown.most, -1, -1):
            ways += unknown.exactly[size][value]
            unknown.at_least[size][value] = ways
        for value in range(unknown.most + 1):
            unknown.exactly[size][value] /= max(ways, 1)
            unknown.at_least[size][value] /= max(ways, 1)


cdef inline double _choose(int count, int size) noexcept nogil:
    cdef double ways = 1
    cdef int at
    for at in range(size):
        ways = ways * max(count - at, 0) / (at + 1)
    return ways


cdef void _own_rack(
    OwnRack* own, const UnknownTiles* unknown, const Setup* setup, const State* state, const Move* move
) noexcept nogil:
    """After a pass, an exchange or a play that goes out."""
    cdef const Rack* rack = &state.racks[state.turn]
    cdef Rack held = without(rack, move.used)
    cdef int exchanged = 0 if move.squares else move.used, fixed, value, fresh
    cdef int drawn_again = 0 if setup.draw_first and move.count <= state.bag_count else exchanged
    cdef double ways
    own.least = face_value(setup, &held)
    own.most = min(face_value(setup, rack) + unknown.most, RACK_VALUES - 1) if exchanged else own.least
    own.total = 0
    memset(own.weights + own.least, 0, (own.most - own.least + 1) * sizeof(double))
    while True:  # for each part of the exchanged tiles that may come straight back
        held, fresh = without(rack, move.used ^ drawn_again), count_bits(exchanged ^ drawn_again)
        fixed, ways = face_value(setup, &held), _choose(state.bag_count, fresh)
        for value in range(min(fresh * unknown.most // RACK, own.most - fixed) + 1):
            own.weights[fixed + value] += ways * unknown.exactly[fresh][value]
        if not drawn_again:
            break
        drawn_again = (drawn_again - 1) & exchanged
    for value in range(own.least, own.most + 1):
        own.total += own.weights[value]


cdef inline int _unknown_count(const State* state, int seat) noexcept nogil:
    return state.racks[seat].count - state.known[seat].count


cdef inline i64 _score_less_known(const Setup* setup, const State* state, int seat) noexcept nogil:
    return state.scores[seat] - face_value(setup, &state.known[seat])


cdef double _ends_at_most(
    const UnknownTiles* unknown, const Setup* setup, const State* state, int seat, i64 score
) noexcept nogil:
    """The chance that another seat has no more than a score once its rack is taken off."""
    cdef i64 needed = _score_less_known(setup, state, seat) - score
    return 0 if needed > unknown.most else unknown.at_least[_unknown_count(state, seat)][max(needed, 0)]


cdef FinalResult _result(UnknownTiles* unknown, const Setup* setup, const State* state, const Move* move) noexcept nogil:
    cdef FinalResult result = FinalResult(0, 0, 0)
    cdef OwnRack own
    cdef int seat, value, me = state.turn
    cdef bint racks_count = not (move.squares and setup.double_ending)
    cdef i64 score = state.scores[me] + move.score
    cdef double ahead, level, ends, best_before = 0, best_after = 0
    cdef bint first = True
    _count(unknown, setup, state)
    _own_rack(&own, unknown, setup, state, move)
    for seat in range(state.seats):
        if seat == me:
            continue
        if move.squares:
            score += face_value(setup, &state.racks[seat]) * (1 + setup.double_ending)
        ends = state.scores[seat]
        if racks_count:
            ends = _score_less_known(setup, state, seat) - _unknown_count(state, seat) * unknown.mean
        best_before = state.scores[seat] if first else max(best_before, state.scores[seat])
        best_after, first = ends if first else max(best_after, ends), False
    for value in range(own.least, own.most + 1):
        ahead = level = own.weights[value]
        for seat in range(state.seats):
            if seat != me and racks_count:
                ahead *= _ends_at_most(unknown, setup, state, seat, score - value - 1)
                level *= _ends_at_most(unknown, setup, state, seat, score - value)
            elif seat != me:
                ahead *= state.scores[seat] < score
                level *= state.scores[seat] <= score
        result.wins += ahead
        result.ties += level - ahead
        result.spread += own.weights[value] * (score - value - state.scores[me])
    return FinalResult(
        result.wins / own.total, result.ties / own.total, result.spread / own.total + best_before - best_after
    )


cdef FinalResult final_result(const Setup* setup, const State* state, const Move* move) noexcept nogil:
    """For a move that ends the game."""
    cdef UnknownTiles unknown
    unknown.counted = False
    return _result(&unknown, setup, state, move)


cdef double _chance_after_offer(
    UnknownTiles* unknown, const Setup* setup, const State* state, const Move* move, double going_on
) noexcept nogil:
    """The next seat ends the game whenever that is worse for the mover than going on, and it tops the other seats.

    It does so by a pass, or by exchanging its whole rack.
    """
    cdef OwnRack own
    cdef int seat, value, me = state.turn, them = (me + 1) % state.seats
    cdef double lost = 0, ended, after_exchange = 1
    cdef i64 score
    _count(unknown, setup, state)
    _own_rack(&own, unknown, setup, state, move)
    if state.bag_count >= RACK and exchange_limit(setup, state):
        after_exchange = 0
        for value in range(unknown.most + 1):
            after_exchange += unknown.exactly[RACK][value] * _share_won(&own, state.scores[me] - state.scores[them] + value)
    for value in range(unknown.most + 1):
        score, ended = _score_less_known(setup, state, them) - value, unknown.exactly[_unknown_count(state, them)][value]
        for seat in range(state.seats):
            if seat != me and seat != them:
                ended *= _ends_at_most(unknown, setup, state, seat, score)
        if ended:
            lost += ended * max(going_on - min(_share_won(&own, state.scores[me] - score), after_exchange), 0)
    return going_on - lost


cdef double _share_won(const OwnRack* own, i64 lead) noexcept nogil:
    """How often a lead is still one once the mover's rack is taken off. A tie counts half."""
    cdef double won = 0
    cdef int value
    if lead > own.most:
        return 1
    for value in range(own.least, max(lead + 1, 0)):
        won += own.weights[value] * (1 if value < lead else 0.5)
    return won / own.total


cdef i64 _as_equity(const State* state, double chance, double tie_break) noexcept nogil:
    """Certain wins rank among themselves by the `tie_break`, as do certain losses."""
    if chance > 1 - 1e-12:
        return CERTAIN + <i64>max(tie_break, UNCERTAIN - CERTAIN + 1)
    if chance < 1e-12:
        return -CERTAIN + <i64>min(tie_break, CERTAIN - UNCERTAIN - 1)
    return max(-UNCERTAIN, min(equity_for(state, chance), UNCERTAIN))


cdef i64 _equity(UnknownTiles* unknown, const Setup* setup, const State* state, const Move* move) noexcept nogil:
    """The move has the equity that it would have far from the end."""
    cdef FinalResult result
    cdef double going_on, chance, lead = SAFE_LEAD + 1
    cdef int seat
    if not ends_game(setup, state, move):
        if move.squares or state.seats == 1 or scoreless_turns_left(setup, state) > 2:
            return move.equity
        going_on = chance_after(state, move.equity)
        chance = _chance_after_offer(unknown, setup, state, move, going_on)
        return min(_as_equity(state, chance, move.equity), move.equity) if chance < going_on else move.equity
    if move.squares and not may_go_out_and_lose(state):
        return move.equity
    result = _result(unknown, setup, state, move)
    if state.seats == 1:
        return min(<i64>(result.spread * POINT) - UNPLAYED_TILE * (state.bag_count + RACK), move.equity)
    for seat in range(state.seats):
        if seat != state.turn:
            lead = min(lead, state.scores[state.turn] + result.spread - state.scores[seat])
    if move.squares and not -NARROW_LOSS <= lead <= SAFE_LEAD:
        return <i64>(result.spread * POINT)
    return _as_equity(state, result.wins + result.ties / 2, result.spread * POINT)


cdef void revalue_near_end(const Setup* setup, const State* state, Move* moves, Py_ssize_t count) noexcept nogil:
    """The moves have the equities that they would have far from the end."""
    cdef UnknownTiles unknown
    cdef Py_ssize_t number
    unknown.counted = False
    for number in range(count):
        moves[number].equity = _equity(&unknown, setup, state, moves + number)


cdef void _find_plays_and_outs(SearchContext* context, const Game* game, Py_ssize_t limit) noexcept nogil:
    """The best plays that go out, and the best that do not. Either kind may turn out to be the better."""
    cdef MoveList* move_list = &context.move_list
    cdef i32* worth = &context.rack_table.worth[context.rack_table.whole]
    cdef i32 usual = worth[0]
    reset_moves(move_list, limit, -1)
    worth[0], move_list.floor = OUT_OF_REACH, OUT_OF_REACH // 2
    find_best(&context.finder, &game.board, &context.rack_table, move_list)
    revalue_near_end(&context.setup, &game.state, move_list.moves, move_list.count)
    worth[0], move_list.floor, move_list.limit = -OUT_OF_REACH, -OUT_OF_REACH // 2, move_list.count + limit
    find_best(&context.finder, &game.board, &context.rack_table, move_list)
    worth[0] = usual


cdef void _add_scoreless_moves(SearchContext* context, const State* state) noexcept nogil:
    """Exchanges, and a pass if it ends the game or there is no play. Of exchanges that end it, only the best."""
    cdef const RackTable* rack_table = &context.rack_table
    cdef MoveList* move_list = &context.move_list
    cdef int subrack, repeated = repeats(&rack_table.rack), most = exchange_limit(&context.setup, state)
    cdef bint last = scoreless_turns_left(&context.setup, state) <= 1
    cdef UnknownTiles unknown
    cdef Move move, best = exchange_of(rack_table, 0)
    unknown.counted = False
    if last or not move_list.count:
        best.equity = _equity(&unknown, &context.setup, state, &best)
        add_move(move_list, &best)
    for subrack in range(rack_table.whole, 0, -1):
        if not is_canonical(subrack, repeated) or count_bits(subrack) > most:
            continue
        if last or rack_table.worth[subrack] >= move_list.floor:  # an offer can only lower the equity
            move = exchange_of(rack_table, subrack)
            move.equity = _equity(&unknown, &context.setup, state, &move)
            if not last:
                add_move(move_list, &move)
            elif move.equity > best.equity:
                best = move
    if best.count:
        add_move(move_list, &best)


cdef void rank_near_end(SearchContext* context, const Game* game, Py_ssize_t limit, i64 margin) noexcept nogil:
    cdef MoveList* move_list = &context.move_list
    evaluate_leaves(context, &game.state)
    if may_go_out_and_lose(&game.state):
        _find_plays_and_outs(context, game, limit)
    else:
        reset_moves(move_list, limit, margin)
        find_best(&context.finder, &game.board, &context.rack_table, move_list)
    _add_scoreless_moves(context, &game.state)
    sort_moves(move_list)
    move_list.count = min(move_list.count, limit)
