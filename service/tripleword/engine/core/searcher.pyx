"""The Python interface of the compiled search. What comes in is checked here, and trusted from here on."""

from libc.stdlib cimport calloc, free
from libc.string cimport memset

from tripleword.engine.core.board cimport Line, Setup, crossing, finish_setup, load_board, offset
from tripleword.engine.core.endgame cimport free_solver, new_solver
from tripleword.engine.core.ending cimport ends_game, final_result
from tripleword.engine.core.equity cimport ValueTable, rank_by_equity, rank_by_score
from tripleword.engine.core.game cimport State, list_unseen, play_move, start_game
from tripleword.engine.core.move_list cimport reset_moves, sort_moves
from tripleword.engine.core.movegen cimport generate_plays
from tripleword.engine.core.rack cimport Rack, add_tile, build_rack_table, without
from tripleword.engine.core.strong cimport rank_by_static_eval, static_eval

from tripleword.rules.board import Board
from tripleword.rules.errors import invalid
from tripleword.rules.moves import Exchange, Pass, Placed, Play
from tripleword.rules.options import Ending, ExchangeRule
from tripleword.rules.seat_view import SeatView
from tripleword.rules.shorthand import write_tiles

cdef enum:
    MOST = 1000000000


cdef class Searcher:
    """One thread's position and working memory. The moves that a search finds are read by number."""

    def __cinit__(self, Graph graph not None, values, layout, tile_set, options):
        layout.check()
        tile_set.check()
        self.graph, self.values = graph, Buffer(values)
        self.layout, self.tile_set, self.options = layout, tile_set, options
        if self.values.view.len != sizeof(ValueTable):
            raise ValueError("The table of values is not of the right size.")
        self.context = <SearchContext*>calloc(1, sizeof(SearchContext))
        if not self.context:
            raise MemoryError
        self.context.solver = new_solver(&self.context.setup, 9)
        if not self.context.solver:
            raise MemoryError
        self.context.values = <const ValueTable*>self.values.view.buf
        self.context.finder.setup = &self.context.setup
        self.context.setup.cells, self.context.setup.root = graph.cells, graph.root
        _set_tiles(self, &self.context.setup)
        _set_rules(&self.context.setup, layout, options)
        finish_setup(&self.context.setup)
        start_game(&self.context.setup, &self.game, 2, 0)

    def __dealloc__(self):
        if self.context:
            free_solver(self.context.solver)
            free(self.context.move_list.moves)
            free(self.context)

    def use(self, WordMap word_map not None):
        """From now on, finds the best moves without listing them all."""
        self.word_map = word_map
        self.context.finder.anagrams = &word_map.anagrams

    def load(self, view):
        """Takes a seat's view. The other racks and the bag are dealt from the unseen tiles, in order."""
        cdef State* state = &self.game.state
        cdef u8 squares[MAX_SIZE * MAX_SIZE]
        cdef tuple board = tuple(view.board.squares), unseen = tuple(view.unseen), counts = tuple(view.tile_counts)
        cdef int at, seat, dealt = 0, size = self.context.setup.size
        if len(board) != size * size:
            raise invalid(f"The position does not fit a board of {size} rows.")
        if not 1 <= len(counts) <= MAX_SEATS or len(view.scores) != len(counts):
            raise invalid(f"A position has 1 to {MAX_SEATS} racks, and a score for each.")
        if len(view.rack) > RACK or not 0 <= min(counts) <= max(counts) <= RACK:
            raise invalid(f"A rack holds at most {RACK} tiles.")
        if len(unseen) + len(view.rack) > MAX_TILES:
            raise invalid(f"A game has at most {MAX_TILES} tiles.")
        state.seats, state.turn, state.over, state.rng = len(counts), 0, False, 0
        state.scoreless = max(0, min(view.scoreless, MOST))
        try:
            for at in range(size * size):
                squares[at] = self.codes[board[at]]
            for seat in range(state.seats):
                state.scores[seat] = max(-MOST, min(view.scores[seat], MOST))
                state.racks[seat].count = 0
                for tile in unseen[dealt : dealt + counts[seat]] if seat else view.rack:
                    add_tile(&state.racks[seat], self.rack_codes[tile])
                    dealt += seat > 0
            state.bag_count = max(0, min(view.bag, len(unseen) - dealt))
            for at in range(state.bag_count):
                state.bag[at] = self.rack_codes[unseen[dealt + at]]
        except KeyError as error:
            raise invalid(f"The {self.tile_set.name} set has no tile {error}.") from None
        _set_known(self, view.known)
        load_board(&self.context.setup, &self.game.board, squares)
        self.context.move_list.count = 0

    def list_plays(self, Py_ssize_t limit, bint ranked=True):
        """Walks the graph for every play, and keeps the `limit` highest. Returns how many there are."""
        cdef SearchContext* context = self.context
        with nogil:
            build_rack_table(&context.setup, &context.rack_table, &self.game.state.racks[self.game.state.turn])
            reset_moves(&context.move_list, max(limit, 1), -1)
            generate_plays(&context.setup, &self.game.board, &context.rack_table, &context.move_list)
            if ranked:
                sort_moves(&context.move_list)
        self.found_count()
        return context.move_list.offered

    def by_score(self, Py_ssize_t limit):
        """Finds the highest plays, or else a pass. Returns how many were kept."""
        with nogil:
            rank_by_score(self.context, &self.game, max(limit, 1))
        return self.found_count()

    def by_equity(self, Py_ssize_t limit):
        """Finds the best plays and exchanges, or else a pass. Returns how many were kept."""
        with nogil:
            rank_by_equity(self.context, &self.game, max(limit, 1), -1)
        return self.found_count()

    def move(self, Py_ssize_t number):
        return self.decode(self.found(number))

    def score(self, Py_ssize_t number):
        return self.found(number).score

    def equity(self, Py_ssize_t number):
        return self.found(number).equity / <double>POINT

    def leave(self, Py_ssize_t number):
        cdef Rack rest = without(&self.game.state.racks[self.game.state.turn], self.found(number).used)
        return tuple(self.named(rest.tiles, rest.count))

    def notation(self, Py_ssize_t number):
        """A play as `formats.notation` writes it."""
        cdef const Move* move = self.found(number)
        cdef const Line* lines = self.game.board.lines
        cdef int at, index = move.line
        cdef u32 squares = move.squares
        if not squares:
            raise ValueError("Only a play has this notation.")
        run = _run(&lines[index], squares, move.tiles)
        if move.count == 1:  # it is named by the longer of its two words
            at = crossing(index, lowest_bit(squares))
            other = _run(&lines[at], bit(offset(index)), move.tiles)
            if len(other) > len(run):
                index, squares, run = at, bit(offset(index)), other
        at = _run_start(&lines[index], squares)
        parts = [f"{index + 1}{chr(65 + at)} " if index < MAX_SIZE else f"{chr(65 + offset(index))}{at + 1} "]
        for tile in run:
            name = "." if lines[index].tiles[at] else self.names[tile]
            parts.append(name if len(name) == 1 else write_tiles((name,)))
            at += 1
        return "".join(parts)

    def words(self, Py_ssize_t number):
        """The words that a play forms, in upper case."""
        cdef const Move* move = self.found(number)
        cdef const Line* lines = self.game.board.lines
        cdef int at, placed = 0
        runs = [_run(&lines[move.line], move.squares, move.tiles)] if move.squares else []
        for at in range(MAX_SIZE):
            if move.squares & bit(at):
                if lines[move.line].crossed & bit(at):
                    runs.append(_run(&lines[crossing(move.line, at)], bit(offset(move.line)), move.tiles >> 8 * placed))
                placed += 1
        return ["".join([self.names[tile & LETTER] for tile in <bytes>run]) for run in runs]

    def by_static_eval(self, Py_ssize_t limit):
        """Finds the best moves by the static evaluation of `strong`. Returns how many were kept."""
        with nogil:
            rank_by_static_eval(self.context, &self.game, max(limit, 1))
        return self.found_count()

    def static_eval(self, move):
        """The equity that `by_static_eval` would give a move. It need not spell words."""
        cdef Move encoded = self.encode(move)
        return static_eval(self.context, &self.game, &encoded) / <double>POINT

    def final_result(self, move):
        """The mover's chances of a win and of a tie, and its mean gain in spread. None if the game goes on."""
        cdef Move encoded = self.encode(move)
        if not ends_game(&self.context.setup, &self.game.state, &encoded):
            return None
        result = final_result(&self.context.setup, &self.game.state, &encoded)
        return result.wins, result.ties, result.spread

    def deal(self, int seats, u64 seed):
        """Starts a game of its own, for self-play."""
        if not 1 <= seats <= MAX_SEATS:
            raise invalid(f"A game has 1 to {MAX_SEATS} seats.")
        start_game(&self.context.setup, &self.game, seats, seed)
        self.context.move_list.count = 0

    def play(self, move):
        """Makes a move for the seat on turn. Whether it is legal is the caller's concern."""
        cdef Move encoded = self.encode(move)
        play_move(&self.context.setup, &self.game, &encoded)
        self.context.move_list.count = 0

    def play_found(self, Py_ssize_t number):
        """Makes one of the moves that the last search found."""
        play_move(&self.context.setup, &self.game, self.found(number))
        self.context.move_list.count = 0

    def view(self):
        """What the seat on turn may see."""
        cdef const State* state = &self.game.state
        cdef u8 unseen[MAX_TILES + RACK]
        cdef int row, col, size = self.context.setup.size, count = list_unseen(state, unseen)
        order = [(state.turn + step) % state.seats for step in range(state.seats)]
        squares = [self.game.board.lines[row].tiles[col] for row in range(size) for col in range(size)]
        return SeatView(
            layout=self.layout,
            tile_set=self.tile_set,
            options=self.options,
            board=Board(size, tuple([self.names[tile] if tile else "" for tile in squares])),
            rack=tuple(self.named(state.racks[state.turn].tiles, state.racks[state.turn].count)),
            scores=tuple([state.scores[seat] for seat in order]),
            tile_counts=tuple([state.racks[seat].count for seat in order]),
            bag=state.bag_count,
            unseen=self.tile_set.sorted(self.named(unseen, count)),
            scoreless=state.scoreless,
        )

    @property
    def over(self):
        return self.game.state.over

    @property
    def turn(self):
        return self.game.state.turn

    @property
    def scores(self):
        return [self.game.state.scores[seat] for seat in range(self.game.state.seats)]

    @property
    def racks(self):
        cdef const State* state = &self.game.state
        racks = []
        for seat in range(state.seats):
            racks.append(tuple(self.named(state.racks[seat].tiles, state.racks[seat].count)))
        return racks

    cdef const Move* found(self, Py_ssize_t number) except NULL:
        if not 0 <= number < self.context.move_list.count:
            raise IndexError(number)
        return self.context.move_list.moves + number

    cdef Py_ssize_t found_count(self) except -1:
        if self.context.move_list.failed:
            self.context.move_list.failed = False
            raise MemoryError
        return self.context.move_list.count

    cdef list named(self, const u8* tiles, int count):
        return [self.names[tiles[at]] for at in range(count)]

    cdef object decode(self, const Move* move):
        cdef u32 squares = move.squares
        cdef int at, number, line = offset(move.line)
        tiles = []
        for number in range(move.count):
            tile = self.names[<u8>(move.tiles >> 8 * number)]
            if squares:
                at = lowest_bit(squares)
                squares &= squares - 1
                tile = Placed(line, at, tile) if move.line < MAX_SIZE else Placed(at, line, tile)
            tiles.append(tile)
        if not tiles:
            return Pass()
        return Play(tuple(tiles)) if move.squares else Exchange(tuple(tiles))

    cdef Move encode(self, move) except *:
        cdef const Rack* rack = &self.game.state.racks[self.game.state.turn]
        cdef Move encoded = Move(tiles=0, equity=0, squares=0, score=0, line=0, count=0, used=0)
        cdef int at, tile
        names = move.tiles if isinstance(move, Exchange) else []
        if isinstance(move, Play):
            names = _locate(self, &encoded, move)
        for name in names:
            tile = (self.codes if encoded.squares else self.rack_codes).get(name, LETTER)
            for at in range(rack.count):
                if rack.tiles[at] == (BLANK if tile & BLANKED else tile) and not encoded.used >> at & 1:
                    break
            else:
                raise invalid(f"The rack has no {name} for that move.")
            encoded.used |= 1 << at
            encoded.tiles |= <u64>tile << 8 * encoded.count
            encoded.count += 1
        if encoded.squares:
            encoded.score = _score(&self.context.setup, &self.game.board.lines[encoded.line], &encoded)
        return encoded


cdef int _set_known(Searcher searcher, racks) except -1:
    """Leaves out a tile that is not unseen, or that its rack has no room for."""
    cdef State* state = &searcher.game.state
    cdef u8 tiles[MAX_TILES + RACK]
    cdef int seat
    memset(state.known, 0, sizeof(state.known))
    unseen = searcher.named(tiles, list_unseen(state, tiles)) if racks else []
    for seat, rack in zip(range(1, state.seats), racks):
        for tile in rack:
            if tile in unseen and state.known[seat].count < state.racks[seat].count:
                unseen.remove(tile)
                add_tile(&state.known[seat], searcher.rack_codes[tile])
    return 0


cdef list _locate(Searcher searcher, Move* encoded, play):
    """Sets the line and the squares of a play, and returns its tiles in reading order."""
    cdef int size = searcher.context.setup.size
    tiles = sorted(play.tiles)
    if not tiles or not all([0 <= each.row < size and 0 <= each.col < size and each.tile for each in tiles]):
        raise invalid("The play is not on the board.")
    first = tiles[0]
    cdef bint across = first.row == tiles[-1].row
    if len(tiles) == 1:  # as the search would find it
        across = searcher.game.board.lines[MAX_SIZE + <int>first.col].crossed & bit(first.row) != 0
    encoded.line = first.row if across else MAX_SIZE + first.col
    for each in tiles:
        line, at = (each.row, each.col) if across else (MAX_SIZE + each.col, each.row)
        if line != encoded.line or (encoded.squares | searcher.game.board.lines[encoded.line].taken) & bit(at):
            raise invalid("The play is not on empty squares in one line.")
        encoded.squares |= bit(at)
    return [each.tile for each in tiles]


cdef int _score(const Setup* setup, const Line* line, const Move* move) except -1:
    cdef int at, points, placed = 0, main = 0, factor = 1, crosses = 0
    cdef u8 tile
    for tile in _run(line, move.squares, move.tiles):
        main += setup.values[tile]
    for at in range(setup.size):
        if move.squares & bit(at):
            points = setup.values[<u8>(move.tiles >> 8 * placed)]
            placed += 1
            main += points * (setup.letter_factor[move.line][at] - 1)
            factor *= setup.word_factor[move.line][at]
            if line.crossed & bit(at):
                points = points * setup.letter_factor[move.line][at] + line.cross_score[at]
                crosses += points * setup.word_factor[move.line][at]
    return main * factor + crosses + (BINGO if move.count == RACK else 0)


cdef int _run_start(const Line* line, u32 squares) noexcept:
    cdef int at = lowest_bit(squares)
    while line.taken << 1 & bit(at):
        at -= 1
    return at


cdef bytes _run(const Line* line, u32 squares, u64 tiles):
    """The unbroken run of tiles through these squares, once they are filled."""
    cdef u8 run[MAX_SIZE]
    cdef u32 filled = line.taken | squares
    cdef int at = _run_start(line, squares), length = 0
    while filled & bit(at + length):
        run[length] = line.tiles[at + length] or <u8>tiles
        tiles >>= 8 * (squares >> (at + length) & 1)
        length += 1
    return (<char*>run)[:length]


cdef int _set_tiles(Searcher searcher, Setup* setup) except -1:
    cdef int code
    tile_set = searcher.tile_set
    searcher.names, searcher.codes, searcher.rack_codes = ["?"] * (2 * BLANKED), {"": 0}, dict(tile_set.rank)
    setup.counts[BLANK] = tile_set.counts.get("?", 0)
    for code, letter in enumerate(tile_set.letters, 1):
        searcher.names[code], searcher.names[code + BLANKED] = letter, tile_set.blank_for(letter)
        searcher.codes[letter], searcher.codes[tile_set.blank_for(letter)] = code, code + BLANKED
        setup.values[code], setup.counts[code] = tile_set.values[letter], tile_set.counts[letter]
        setup.keys[code] = letter_key(code)
        setup.alphabet |= bit(code)
    return 0


cdef int _set_rules(Setup* setup, layout, options) except -1:
    cdef int row, col
    setup.size = layout.size
    setup.star_row, setup.star_col = layout.star
    setup.symmetric = setup.star_row == setup.star_col
    for row in range(setup.size):
        for col in range(setup.size):
            letter, word = layout.premium(row, col)
            setup.letter_factor[row][col] = setup.letter_factor[MAX_SIZE + col][row] = letter
            setup.word_factor[row][col] = setup.word_factor[MAX_SIZE + col][row] = word
            setup.symmetric &= layout.rows[row][col] == layout.rows[col][row]
    setup.exchange_minimum = max(1, min(options.exchange_minimum, MAX_TILES))
    setup.scoreless_rounds = max(1, min(options.scoreless_rounds, 10000))
    setup.draw_first = options.exchange == ExchangeRule.DRAW_FIRST
    setup.double_ending = options.ending == Ending.DOUBLE
    return 0
