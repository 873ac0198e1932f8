"""How `sharp` chooses: the network ranks the best moves of `strong`, and a close finish gets a short search."""

from libc.math cimport sqrt
from libc.string cimport memcpy

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.chance cimport chance_after, logistic
from tripleword.engine.core.endgame cimport Solver
from tripleword.engine.core.ending cimport ends_game, rank_moves, revalue_near_end
from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game, State, is_endgame, list_unseen, shuffle
from tripleword.engine.core.move_list cimport MoveList, sort_moves
from tripleword.engine.core.network cimport Evaluator, Network, revalue
from tripleword.engine.core.rollout cimport deal_unseen, roll_out
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport EndgameEffort, add_play_terms, rank_endgame, static_eval
from tripleword.engine.core.terms cimport TermSum
from tripleword.engine.core.types cimport *

cdef enum:
    SHORT_LIST = 8
    MARGIN = 10 * POINT
    # With no more than LATE tiles in the bag, the best move is often further down the list of `strong`.
    LATE = 14
    LONG_LIST = 24
    LATE_MARGIN = 25 * POINT
    # With no more than LAST_DRAWS, a game that is not decided is played out after the best few moves.
    LAST_DRAWS = 7
    PLAYED_OUT = 12
    ROUND = 4  # deals
    ROLLOUTS = 120  # after which no round begins; blanks make them slow, so it is divided by those still to be played
    PRIOR_DEALS = 3  # that the network's chance counts for, and one more for each tile in the bag
    CLOSE = 36  # points, in an endgame
    MOST_NODES = 1500

cdef double DECIDED = 0.95
cdef double OUT_OF_REACH = 0.3  # a move is dropped once it trails by this over the square root of the deals
cdef EndgameEffort ENDGAME = EndgameEffort(moves=20, depth=7, width=4)


cdef void _sort_by_chance(Move* moves, double* chances, int count) noexcept nogil:
    cdef int number, at
    for number in range(count):
        at = number
        while at and chances[at] > chances[at - 1]:
            moves[at], moves[at - 1] = moves[at - 1], moves[at]
            chances[at], chances[at - 1] = chances[at - 1], chances[at]
            at -= 1


cdef void _next_deal(u8* unseen, int size, int bag, int number, u64* rng, u8* order) noexcept nogil:
    """A shuffle is dealt from several starts, so that its tiles take turns in the bag."""
    cdef int at, start = number % (size // bag) * bag
    if not start:
        shuffle(rng, unseen, size)
    for at in range(size):
        order[at] = unseen[(start + at) % size]


cdef double _wins(SearchContext* context, const Game* game, const Move* move, const u8* orders, int size) noexcept nogil:
    """Of a round of deals."""
    cdef Game after
    cdef double wins = 0
    cdef int deal
    after.state = game.state
    copy_board(&context.setup, &after.board, &game.board)
    if move.squares:
        place(&context.setup, &after.board, move)
    for deal in range(ROUND):
        deal_unseen(&after.state, orders + deal * size)
        wins += logistic(roll_out(context, &after, &after.state, move, 100, NULL, NULL).spread / 5)
    return wins


cdef void _play_out(SearchContext* context, const Game* game, double* chances) noexcept nogil:
    """Plays on after the first few moves of the list, and leaves only those in it, best first.

    Each round gives the same deals to all that are still in the running.
    """
    cdef Move moves[PLAYED_OUT]
    cdef u8 orders[ROUND * (LAST_DRAWS + RACK)]
    cdef u8 unseen[LAST_DRAWS + RACK]
    cdef u64 rng = 0
    cdef double wins
    cdef int number, deals = 0, rollouts = 0, bag = game.state.bag_count, size = list_unseen(&game.state, unseen)
    cdef int count = min(context.move_list.count, <int>PLAYED_OUT), running = count, prior = PRIOR_DEALS + bag
    cdef int blanks = count_bits(context.rack_table.blanks)
    for number in range(size):
        blanks += unseen[number] == BLANK
    memcpy(moves, context.move_list.moves, count * sizeof(Move))
    while running > 1 and rollouts < ROLLOUTS // max(blanks, 1) and (bag > 1 or deals < size):
        for number in range(ROUND):
            _next_deal(unseen, size, bag, deals + number, &rng, orders + number * size)
        for number in range(running):
            if not ends_game(&context.setup, &game.state, moves + number):  # else its chance has been counted
                wins = _wins(context, game, moves + number, orders, size)
                chances[number] = (chances[number] * (prior + deals) + wins) / (prior + deals + ROUND)
        deals, rollouts = deals + ROUND, rollouts + running * ROUND
        _sort_by_chance(moves, chances, running)
        while (chances[0] - chances[running - 1]) * sqrt(prior + deals) > OUT_OF_REACH:
            running -= 1
    for number in range(running, count):  # those that were dropped have missed some deals
        chances[number] = min(chances[number], chances[number - 1])
    memcpy(context.move_list.moves, moves, count * sizeof(Move))
    context.move_list.count = count


cpdef bint suits_network(Searcher searcher) except -1:
    """Two seats, and tiles in the bag."""
    if searcher is None or not searcher.context.finder.anagrams:
        raise ValueError("The network needs a searcher with the word map.")
    cdef const State* state = &searcher.game.state
    return state.seats == 2 and state.bag_count


cdef int _check(Searcher searcher) except -1:
    if not suits_network(searcher):
        raise ValueError("The network is not for this position.")
    return 0


cdef void _revalue(
    SearchContext* context, const Game* game, const Network* network, Move* moves, Py_ssize_t count
) noexcept nogil:
    """The network knows nothing of an end by scoreless turns, so that is allowed for afterwards."""
    cdef Py_ssize_t number
    for number in range(count):
        if not moves[number].squares:
            moves[number].equity = context.rack_table.worth[moves[number].used]
    revalue(network, context, game, moves, count)
    revalue_near_end(&context.setup, &game.state, moves, count)


def evaluate(Searcher searcher not None, Evaluator evaluator not None, list moves not None):
    """For each move, its equity and its chance of winning."""
    cdef Py_ssize_t number, count = len(moves)
    _check(searcher)
    memory = bytearray((count + 1) * sizeof(Move))
    cdef Move* encoded = <Move*><char*>memory
    for number in range(count):
        encoded[number] = searcher.encode(moves[number])
        encoded[number].equity = static_eval(searcher.context, &searcher.game, encoded + number)
    if count:
        with nogil:
            _revalue(searcher.context, &searcher.game, &evaluator.network, encoded, count)
    return [
        (encoded[number].equity / <double>POINT, chance_after(&searcher.game.state, encoded[number].equity))
        for number in range(count)
    ]


cdef void rank_by_network(SearchContext* context, const Game* game, const Network* network) noexcept nogil:
    cdef TermSum terms = TermSum(&context.values.weights[0], NULL, 1, 0)
    cdef MoveList* move_list = &context.move_list
    cdef int number
    if game.state.bag_count <= LATE:
        rank_moves(context, game, LONG_LIST, LATE_MARGIN)
    else:
        rank_moves(context, game, SHORT_LIST, MARGIN)
    if not move_list.count:  # memory ran out
        return
    for number in range(move_list.count):
        terms.total = 0
        add_play_terms(&terms, context, game, move_list.moves + number)
        move_list.moves[number].equity += <i64>terms.total
    _revalue(context, game, network, move_list.moves, move_list.count)
    move_list.floor = MIN_EQUITY
    sort_moves(move_list)


def choose(Searcher searcher not None, Evaluator evaluator not None, bint plays_out=True):
    """Finds a short list of moves, the choice of `sharp` first. Returns their chances of winning."""
    cdef SearchContext* context = searcher.context
    cdef double chances[LONG_LIST]
    cdef int number
    _check(searcher)
    with nogil:
        rank_by_network(context, &searcher.game, &evaluator.network)
        for number in range(context.move_list.count):
            chances[number] = chance_after(&searcher.game.state, context.move_list.moves[number].equity)
        if plays_out and searcher.game.state.bag_count <= LAST_DRAWS and context.move_list.count > 1:
            if 1 - DECIDED < chances[0] < DECIDED:
                _play_out(context, &searcher.game, chances)
    return [chances[number] for number in range(searcher.found_count())]


cdef bint _stop(Solver* solver) noexcept nogil:
    return False


cdef void _search_endgame(SearchContext* context, const Game* game) noexcept nogil:
    """Replaces the one move in the list, unless the search has too much to do."""
    cdef Move before = context.move_list.moves[0]
    context.solver.pause_at, context.solver.should_continue = MOST_NODES, _stop
    rank_endgame(context, game, 1, ENDGAME)
    context.move_list.floor = MIN_EQUITY
    sort_moves(&context.move_list)
    if context.solver.stopped or not context.move_list.count:
        context.move_list.moves[0] = before
    context.move_list.count, context.solver.pause_at = 1, -1


def choose_in_endgame(Searcher searcher not None):
    """Finds the move of `strong`, and looks further if the game could go either way. False if it is no endgame."""
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    cdef i64 lead = game.state.scores[game.state.turn] - game.state.scores[game.state.turn ^ 1]
    if not is_endgame(&game.state):
        return False
    searcher.by_static_eval(1)
    if abs(lead + searcher.found(0).equity // POINT) < CLOSE:
        with nogil:
            _search_endgame(context, game)
    searcher.found_count()
    return True
