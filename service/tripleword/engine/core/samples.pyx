"""Plays games against itself and runs small experiments on the way, for training to learn from."""

from libc.string cimport memset

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.equity cimport SearchContext, rank_by_equity
from tripleword.engine.core.game cimport Game, State, list_unseen, play_move, shuffle, start_game
from tripleword.engine.core.graph cimport Buffer
from tripleword.engine.core.rack cimport Rack, add_tile, value_leaves, without
from tripleword.engine.core.rollout cimport deal_unseen, roll_out
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport add_play_terms, rank_by_static_eval
from tripleword.engine.core.terms cimport LATE, TERMS, TermSum, add_draw_terms
from tripleword.engine.core.types cimport *

cdef enum:
    LEAVES_A_TURN = 18
    MOST_TURNS = 100
    CANDIDATES = 4  # compared in each position, out of the best few
    BEST_FEW = 10
    DEALS = 4

cdef struct LeaveSample:
    u64 tiles  # each tile plus one, in order from the lowest byte
    double residual  # how much better the next turn was than the leave's value says


cdef int _pick_leave(u64* rng, const i32* values) noexcept nogil:
    """A subrack of any size short of a full rack, more often a good one, as real leaves are."""
    cdef u8 places[RACK]
    cdef int at, subrack, best = -1, size = random_below(rng, RACK)
    for at in range(RACK):
        places[at] = at
    for _ in range(1 + random_below(rng, 4)):
        shuffle(rng, places, RACK)
        subrack = 0
        for at in range(size):
            subrack |= 1 << places[at]
        if best < 0 or values[subrack] > values[best]:
            best = subrack
    return best


cdef void _try_leaves(SearchContext* context, Game* game, u64* rng, LeaveSample* samples) noexcept nogil:
    """Fills some leaves from the bag and finds each rack's best move, all on the same board."""
    cdef State saved = game.state
    cdef State* state = &game.state
    cdef Rack sources[3]
    cdef Rack* rack = &state.racks[state.turn]
    cdef i32 values[SUBRACKS]
    cdef int number, at, subrack
    cdef double mean = 0
    sources[0], sources[1], sources[2] = state.racks[0], state.racks[1], without(rack, SUBRACKS - 1)
    shuffle(rng, state.bag, state.bag_count)
    for at in range(RACK):
        add_tile(&sources[2], state.bag[at])
    for number in range(LEAVES_A_TURN):
        value_leaves(&context.values.leaves, &sources[number % 3], values)
        subrack = _pick_leave(rng, values)
        rack[0] = without(&sources[number % 3], ~subrack)
        samples[number].tiles = 0
        for at in range(rack.count):
            samples[number].tiles |= <u64>(rack.tiles[at] + 1) << 8 * at
        for at in range(RACK - rack.count):  # all draw the same tiles, so that luck cancels
            add_tile(rack, state.bag[RACK + at])
        rank_by_equity(context, game, 1, -1)
        samples[number].residual = (context.move_list.moves[0].equity - values[subrack]) / <double>POINT
        mean += samples[number].residual / LEAVES_A_TURN
    for number in range(LEAVES_A_TURN):
        samples[number].residual -= mean
    game.state = saved


def sample_leaves(Searcher searcher not None, u64 seed):
    """One game's worth of `LeaveSample`s."""
    cdef LeaveSample samples[MOST_TURNS * LEAVES_A_TURN]
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    cdef int count = 0
    searcher.by_score(1)  # the move list now has room for a move
    with nogil:
        start_game(&context.setup, game, 2, seed)
        while not game.state.over and game.state.bag_count >= 2 * RACK and count < MOST_TURNS * LEAVES_A_TURN:
            _try_leaves(context, game, &seed, samples + count)
            count += LEAVES_A_TURN
            rank_by_equity(context, game, 1, -1)
            play_move(&context.setup, game, context.move_list.moves)
    return (<char*>samples)[:count * sizeof(LeaveSample)]


cdef void _record(double* sums, const float* row, double result) noexcept nogil:
    """Adds to the lower half of the normal equations, whose right-hand side is the last row."""
    cdef int terms[TERMS]
    cdef int term, one, other, count = 0
    for term in range(TERMS):
        if not -1e-4 < row[term] < 1e-4:
            terms[count] = term
            count += 1
    for one in range(count):
        sums[TERMS * TERMS + terms[one]] += row[terms[one]] * result
        for other in range(one + 1):
            sums[terms[one] * TERMS + terms[other]] += row[terms[one]] * row[terms[other]]


cdef void _compare_moves(SearchContext* context, const Game* game, u64* rng, double* sums) noexcept nogil:
    """Rolls out a few good moves with the same deals, and records how each differs from their mean."""
    cdef Move moves[CANDIDATES]
    cdef float rows[CANDIDATES][TERMS]
    cdef double results[CANDIDATES]
    cdef u8 orders[DEALS][MAX_TILES + RACK]
    cdef u8 picks[BEST_FEW]
    cdef Game after
    cdef TermSum terms
    cdef int number, deal, term, leave
    cdef double mean
    cdef int plies = MOST_TURNS if game.state.bag_count <= LATE else 2
    rank_by_equity(context, game, BEST_FEW, -1)
    if context.move_list.count < BEST_FEW:
        return
    for number in range(BEST_FEW):
        picks[number] = number
    shuffle(rng, picks + 1, BEST_FEW - 1)
    memset(rows, 0, sizeof(rows))
    for number in range(CANDIDATES):
        moves[number] = context.move_list.moves[picks[number]]
        leave = context.kept[context.rack_table.whole ^ moves[number].used]
        terms = TermSum(&context.values.weights[0], &rows[number][0], 1, 0)
        add_draw_terms(&terms, &context.pool, &context.rack_table, moves[number].used, leave)
        add_play_terms(&terms, context, game, moves + number)
        results[number] = -moves[number].score - leave / <double>POINT
    for deal in range(DEALS):
        shuffle(rng, orders[deal], list_unseen(&game.state, orders[deal]))
    after.state = game.state
    for number in range(CANDIDATES):
        copy_board(&context.setup, &after.board, &game.board)
        if moves[number].squares:
            place(&context.setup, &after.board, moves + number)
        for deal in range(DEALS):
            deal_unseen(&after.state, orders[deal])
            results[number] += roll_out(context, &after, &after.state, moves + number, plies, NULL, NULL).spread / DEALS
    for term in range(TERMS + 1):
        mean = 0
        for number in range(CANDIDATES):
            mean += (rows[number][term] if term < TERMS else results[number]) / CANDIDATES
        for number in range(CANDIDATES):
            if term < TERMS:
                rows[number][term] -= mean
            else:
                _record(sums, rows[number], results[number] - mean)


def sample_terms(Searcher searcher not None, u64 seed, sums):
    """Adds one game to `sums`, a writable array of TERMS + 1 rows of TERMS doubles."""
    cdef Buffer buffer = Buffer(sums)
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    if buffer.view.readonly or buffer.view.len != (TERMS + 1) * TERMS * sizeof(double):
        raise ValueError("The sums are not of the right size.")
    searcher.by_score(1)  # the move list now has room for a move
    with nogil:
        start_game(&context.setup, game, 2, seed)
        for _ in range(MOST_TURNS):
            if game.state.over or not game.state.bag_count:
                break
            _compare_moves(context, game, &seed, <double*>buffer.view.buf)
            rank_by_static_eval(context, game, 1)
            play_move(&context.setup, game, context.move_list.moves)


def sample_results(Searcher searcher not None, u64 seed):
    """One game of `strong`: before each turn, the tiles unseen, the lead with both leaves, and the result."""
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    cdef State* state = &game.state
    cdef double leaves[2]
    leaves[0] = leaves[1] = 0
    turns = []
    start_game(&context.setup, game, 2, seed)
    while not state.over:
        me, other = state.turn, 1 - state.turn
        lead = state.scores[me] - state.scores[other] + (leaves[me] - leaves[other] if state.bag_count else 0)
        turns.append((me, state.bag_count + state.racks[other].count, lead))
        searcher.by_static_eval(1)
        leaves[me] = context.kept[context.rack_table.whole ^ searcher.found(0).used] / <double>POINT
        searcher.play_found(0)
    won = (state.scores[0] > state.scores[1]) + (state.scores[0] == state.scores[1]) / 2.0
    return [(unseen, lead, 1 - won if me else won) for me, unseen, lead in turns]
