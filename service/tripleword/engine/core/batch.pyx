# cython: boundscheck=False, wraparound=False
"""Many games side by side, stepped without the interpreter's lock, for `tripleword.env`. One thread uses a batch."""

from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from tripleword.engine.core.board cimport offset
from tripleword.engine.core.ending cimport rank_moves
from tripleword.engine.core.equity cimport SearchContext, exchange_of, rank_by_score
from tripleword.engine.core.game cimport Game, State, exchange_limit, is_endgame, list_unseen, play_move, start_game
from tripleword.engine.core.rack cimport Rack, is_canonical, repeats, without
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport rank_by_static_eval
from tripleword.engine.core.types cimport *

cpdef enum:
    LEAST_CANDIDATES = RACK + 3  # the pass, an exchange of each size, and two plays
    MOST_CANDIDATES = 1024

# The first numbers of a candidate. Then come its tiles, their places along the word's line, and its leave.
cdef enum:
    IS_PLAY, IS_EXCHANGE, IS_PASS, SCORE, USED, ROW, COLUMN, DOWN, TILES
    PLACES = TILES + RACK
    LEAVE = PLACES + RACK

CANDIDATE_HEAD = ("is_play", "is_exchange", "is_pass", "score", "tiles_used", "row", "column", "down")


cdef class Batch:
    """Each game has a list of candidates for its seat on turn, which is made when that seat is observed."""

    cdef Searcher searcher
    cdef Game* games
    cdef Move* moves
    cdef int* counts  # of each game's candidates, or 0 until they are listed
    cdef int size, seats, width, kinds

    def __cinit__(self, Searcher searcher not None, int size, int seats, int width):
        if not (size > 0 and 1 <= seats <= MAX_SEATS and LEAST_CANDIDATES <= width <= MOST_CANDIDATES):
            raise ValueError("The batch is not of a possible size.")
        self.searcher, self.size, self.seats, self.width = searcher, size, seats, width
        self.kinds = highest_bit(searcher.context.setup.alphabet) + 1
        self.games, self.counts = <Game*>calloc(size, sizeof(Game)), <int*>calloc(size, sizeof(int))
        self.moves = <Move*>calloc(size, width * sizeof(Move))
        if not (self.games and self.counts and self.moves):
            raise MemoryError
        searcher.by_score(1)  # the move list now has room for a move
        for number in range(size):
            self.deal(number, 0)

    def __dealloc__(self):
        free(self.games)
        free(self.moves)
        free(self.counts)

    def save(self):
        """The games and their candidates, for a batch of the same settings and build."""
        return (
            (<char*>self.games)[:self.size * sizeof(Game)],
            (<char*>self.counts)[:self.size * sizeof(int)],
            (<char*>self.moves)[:self.size * sizeof(Move) * self.width],
        )

    def restore(self, bytes games not None, bytes counts not None, bytes moves not None):
        if [len(part) for part in self.save()] != [len(games), len(counts), len(moves)]:
            raise ValueError("These games were saved by another version.")
        memcpy(self.games, <const char*>games, len(games))
        memcpy(self.counts, <const char*>counts, len(counts))
        memcpy(self.moves, <const char*>moves, len(moves))

    def deal(self, int number, u64 seed):
        start_game(&self.searcher.context.setup, self._game(number), self.seats, seed)
        self.counts[number] = 0

    def view(self, int number):
        """What the seat on turn may see."""
        self.searcher.game = self._game(number)[0]
        return self.searcher.view()

    def candidates(self, int number):
        self._game(number)
        return [self.searcher.decode(self.moves + number * self.width + at) for at in range(self.counts[number])]

    def play(self, int number, move):
        """Whether it is legal is the caller's concern."""
        self.searcher.game = self._game(number)[0]
        cdef Move encoded = self.searcher.encode(move)
        self._play(number, &encoded)

    def play_candidates(self, const i64[::1] actions not None):
        """A negative action leaves its game as it is, and one that is past its list passes."""
        cdef Move passing = Move(tiles=0, equity=0, squares=0, score=0, line=0, count=0, used=0)
        cdef int number
        self._check(actions.shape[0])
        with nogil:
            for number in range(self.size):
                if actions[number] >= self.counts[number]:
                    self._play(number, &passing)
                elif actions[number] >= 0:
                    self._play(number, self.moves + number * self.width + actions[number])

    def play_others(self, const i64[::1] seats not None, bint by_score):
        """Plays each game on as `greedy` or `strong` does, until it is over or that seat is on turn."""
        cdef SearchContext* context = self.searcher.context
        cdef Game* game
        cdef int number
        self._check(seats.shape[0])
        with nogil:
            for number in range(self.size):
                game = self.games + number
                while not game.state.over and game.state.turn != seats[number]:
                    if by_score:
                        rank_by_score(context, game, 1)
                    else:
                        rank_by_static_eval(context, game, 1)
                    self._play(number, context.move_list.moves)
        self.searcher.found_count()

    def standings(self, i64[:, ::1] rows not None):
        """For each game: the seat on turn, or -1 if it is over, and then the scores."""
        cdef int number, seat
        self._check(rows.shape[0], rows.shape[1] == 1 + self.seats)
        for number in range(self.size):
            rows[number, 0] = -1 if self.games[number].state.over else self.games[number].state.turn
            for seat in range(self.seats):
                rows[number, 1 + seat] = self.games[number].state.scores[seat]

    def observe(
        self, const i64[::1] seats not None, u8[:, :, :, ::1] boards not None, i32[:, ::1] vectors not None,
        i32[:, :, ::1] candidates not None, signed char[:, ::1] masks not None,
    ):
        """Fills arrays of zeros with what one seat of each game may see."""
        cdef int number, at, side = self.searcher.context.setup.size
        cdef Game* game
        self._check(seats.shape[0], all([0 <= seats[number] < self.seats for number in range(seats.shape[0])]))
        self._check(boards.shape[0], (boards.shape[1], boards.shape[2], boards.shape[3]) == (side, side, 4))
        self._check(vectors.shape[0], vectors.shape[1] == 2 * self.kinds + 2 * self.seats + 2)
        self._check(candidates.shape[0], (candidates.shape[1], candidates.shape[2]) == (self.width, LEAVE + self.kinds))
        self._check(masks.shape[0], masks.shape[1] == self.width)
        with nogil:
            for number in range(self.size):
                game = self.games + number
                self._draw_board(game, &boards[number, 0, 0, 0])
                self._count_tiles(game.state, seats[number], &vectors[number, 0])
                if game.state.over or game.state.turn != seats[number]:
                    continue
                if not self.counts[number]:
                    self.counts[number] = _list_candidates(self.searcher.context, game, self.moves + number * self.width, self.width)
                for at in range(self.counts[number]):
                    masks[number, at] = 1
                    _describe(&game.state.racks[game.state.turn], self.moves + number * self.width + at, &candidates[number, at, 0])
        self.searcher.found_count()

    cdef Game* _game(self, int number) except NULL:
        if not 0 <= number < self.size:
            raise IndexError(number)
        return self.games + number

    cdef int _check(self, Py_ssize_t rows, bint fits=True) except -1:
        if rows != self.size or not fits:
            raise ValueError("An array does not fit the batch.")
        return 0

    cdef void _play(self, int number, const Move* move) noexcept nogil:
        if not self.games[number].state.over:
            play_move(&self.searcher.context.setup, self.games + number, move)
        self.counts[number] = 0

    cdef void _draw_board(self, const Game* game, u8* squares) noexcept nogil:
        cdef int row, col
        for row in range(self.searcher.context.setup.size):
            for col in range(self.searcher.context.setup.size):
                squares[0], squares[1] = game.board.lines[row].tiles[col] & LETTER, game.board.lines[row].tiles[col] >= BLANKED
                squares[2] = self.searcher.context.setup.letter_factor[row][col]
                squares[3] = self.searcher.context.setup.word_factor[row][col]
                squares += 4

    cdef void _count_tiles(self, State state, int seat, i32* vector) noexcept nogil:
        cdef u8 unseen[MAX_TILES + RACK]
        cdef int at
        state.turn = seat
        for at in range(state.racks[seat].count):
            vector[state.racks[seat].tiles[at]] += 1
        for at in range(list_unseen(&state, unseen)):
            vector[self.kinds + unseen[at]] += 1
        vector += 2 * self.kinds
        for at in range(self.seats):
            vector[at] = state.scores[(seat + at) % self.seats]
            vector[self.seats + at] = state.racks[(seat + at) % self.seats].count
        vector[2 * self.seats], vector[2 * self.seats + 1] = state.bag_count, state.scoreless


cdef inline bint _goes_before(const Move* one, const Move* other) noexcept nogil:
    """Plays by score, then exchanges, then the pass. Equity is left out, so that the order gives none away."""
    cdef Move first = one[0], second = other[0]
    first.equity, second.equity = (one.squares != 0) + (one.count != 0), (other.squares != 0) + (other.count != 0)
    return beats(&first, &second)


cdef int _insert(Move* moves, int count, const Move* move) noexcept nogil:
    """Returns the new count. A move that is there already is not added."""
    cdef int at
    for at in range(count):
        if is_same(moves + at, move):
            return count
    at = count
    while at and _goes_before(move, moves + at - 1):
        moves[at] = moves[at - 1]
        at -= 1
    moves[at] = move[0]
    return count + 1


cdef int _list_candidates(SearchContext* context, const Game* game, Move* moves, int width) noexcept nogil:
    """The pass, the best exchange of each size, the top score, and the best of the rest by score and leave."""
    cdef int best[RACK + 1]
    cdef int at, size, count = 0, most = exchange_limit(&context.setup, &game.state)
    cdef Move move
    if is_endgame(&game.state):  # where `strong` searches, and may choose a play of little equity
        rank_by_static_eval(context, game, 1)
        count = _insert(moves, count, context.move_list.moves)
    rank_by_score(context, game, 1)
    count = _insert(moves, count, context.move_list.moves)
    rank_moves(context, game, width, -1)
    memset(best, 0, sizeof(best))
    for at in range(1, context.rack_table.whole + 1):
        size = count_bits(at)
        if size <= most and is_canonical(at, repeats(&context.rack_table.rack)):
            if not best[size] or context.rack_table.worth[at] > context.rack_table.worth[best[size]]:
                best[size] = at
    for size in range(RACK + 1):
        move = exchange_of(&context.rack_table, best[size])
        count = _insert(moves, count, &move)
    for at in range(context.move_list.count):
        if count < width:
            count = _insert(moves, count, context.move_list.moves + at)
    return count


cdef void _describe(const Rack* rack, const Move* move, i32* row) noexcept nogil:
    cdef Rack leave = without(rack, move.used)
    cdef u32 squares = move.squares
    cdef int at, tile
    row[IS_PLAY if squares else IS_EXCHANGE if move.count else IS_PASS] = 1
    row[SCORE], row[USED] = move.score, move.count
    if squares:
        row[DOWN] = move.line >= MAX_SIZE
        row[COLUMN if row[DOWN] else ROW], row[ROW if row[DOWN] else COLUMN] = offset(move.line), lowest_bit(squares)
    for at in range(move.count):
        tile = <u8>(move.tiles >> 8 * at)
        row[TILES + at] = -(tile & LETTER) if tile & BLANKED else tile
        if squares:
            row[PLACES + at] = lowest_bit(squares) - lowest_bit(move.squares)
            squares &= squares - 1
    for at in range(leave.count):
        row[LEAVE + leave.tiles[at]] += 1
