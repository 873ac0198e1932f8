"""How `sharp` chooses: the network ranks the best moves of `strong`, and a close finish gets a short search."""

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
    MARGIN = 10 * POINT
    LATE = 4  # with no more tiles than this in the bag, a close game is played out
    ROLLOUTS = 48
    DEALS = 12
    CLOSE = 36  # points, in an endgame
    MOST_NODES = 1500

cdef double DECIDED = 0.9
cdef EndgameEffort ENDGAME = EndgameEffort(moves=20, depth=7, width=4)


cdef void _play_out(SearchContext* context, const Game* game, double* chances) noexcept nogil:
    """Plays on after the first few moves of the list, and leaves only those in it, best first.

    All get the same deals. The network's chance for a move counts as some deals more.
    """
    cdef Move moves[SHORT_LIST]
    cdef u8 orders[DEALS][LATE + RACK]
    cdef u8 unseen[LATE + RACK]
    cdef Game after
    cdef Move* listed
    cdef u64 rng = 0
    cdef int number, deal, at, bag = game.state.bag_count, size = list_unseen(&game.state, unseen)
    cdef int starts = size // bag, deals = size if bag == 1 else DEALS
    cdef int count = min(context.move_list.count, ROLLOUTS // deals)
    for deal in range(deals):
        if deal % starts == 0:  # a shuffle is dealt from several starts, so that its tiles take turns in the bag
            shuffle(&rng, unseen, size)
        for at in range(size):
            orders[deal][at] = unseen[(at + deal % starts * bag) % size]
    memcpy(moves, context.move_list.moves, count * sizeof(Move))
    after.state = game.state
    for number in range(count):
        if ends_game(&context.setup, &game.state, moves + number):  # its chance has been counted
            continue
        copy_board(&context.setup, &after.board, &game.board)
        if moves[number].squares:
            place(&context.setup, &after.board, moves + number)
        chances[number] *= 2 * bag
        for deal in range(deals):
            deal_unseen(&after.state, orders[deal])
            chances[number] += logistic(roll_out(context, &after, &after.state, moves + number, 100, NULL, NULL).spread / 5)
        chances[number] /= 2 * bag + deals
    listed, context.move_list.count = context.move_list.moves, count
    for number in range(count):
        listed[number], at = moves[number], number
        while at and chances[at] > chances[at - 1]:
            listed[at], listed[at - 1] = listed[at - 1], listed[at]
            chances[at], chances[at - 1] = chances[at - 1], chances[at]
            at -= 1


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


cdef void rank_by_network(SearchContext* context, const Game* game, const Network* network, double* chances) noexcept nogil:
    cdef TermSum terms = TermSum(&context.values.weights[0], NULL, 1, 0)
    cdef MoveList* move_list = &context.move_list
    cdef int number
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
    for number in range(move_list.count):
        chances[number] = chance_after(&game.state, move_list.moves[number].equity)
    if game.state.bag_count <= LATE and move_list.count > 1 and 1 - DECIDED < chances[0] < DECIDED:
        _play_out(context, game, chances)


def choose(Searcher searcher not None, Evaluator evaluator not None):
    """Finds a short list of moves, the choice of `sharp` first. Returns their chances of winning."""
    cdef double chances[SHORT_LIST]
    _check(searcher)
    with nogil:
        rank_by_network(searcher.context, &searcher.game, &evaluator.network, chances)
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
