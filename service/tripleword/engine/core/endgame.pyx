"""Alpha-beta search of a two-seat game with an empty bag. Values are the mover's gain in spread.

A line's plays are listed once for each rack and then cached by its key. A move that leaves one of the
opponent's out-plays untouched has an upper bound without being tried. An estimate of who goes out first
orders the moves, and values the horizon. A search with no horizon prefers the moves that are quick to prove.
Threads share the transposition table, and each puts off a move that another is searching (ABDADA).
"""

from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

from tripleword.engine.core.board cimport anchors_of, copy_board, crossing, line_at, offset, place
from tripleword.engine.core.move_list cimport add_move, reset_moves
from tripleword.engine.core.movegen cimport generate_line
from tripleword.engine.core.rack cimport build_rack_table
from tripleword.engine.core.transposition cimport *

cdef enum:
    NONE = -100000000
    MOST_IN_A_LINE = 16384
    IN_ORDER = 24  # after so many moves have failed, their order hardly matters
    RISK = 4  # that a planned out-play is blocked
    # For the order of moves in a proof, in points:
    COMFORTABLE = 4  # past a cutoff by more than this, a move's estimate counts for a quarter
    PER_TILE = 3
    OUT_THREAT = 10

# What one side could do on the board as it stands.
cdef struct PlaySummary:
    i32 best[SUBRACKS]  # the top score for each subrack, by its index
    int out_count
    Move outs[MAX_OUTS]


cdef Solver* new_solver(const Setup* setup, int size_bits) noexcept nogil:
    cdef Solver* solver = <Solver*>calloc(1, sizeof(Solver))
    if not solver:
        return NULL
    solver.setup, solver.play_cache_mask = setup, bit(min(size_bits + 2, 17)) - 1
    solver.table = solver.own_table = <TTable*>calloc(1, sizeof(TTable) + (16 << size_bits))
    solver.play_cache = <CachedPlays*>calloc(solver.play_cache_mask + 1, sizeof(CachedPlays))
    solver.width, solver.pause_at = UNBOUNDED, -1
    if not solver.table or not solver.play_cache:
        free_solver(solver)
        return NULL
    solver.table.mask = bit(size_bits) - 1
    reset_moves(&solver.store, UNBOUNDED, -1)
    return solver


cdef void free_solver(Solver* solver) noexcept nogil:
    cdef int ply
    if solver:
        for ply in range(MAX_PLY + 1):
            free(solver.plies[ply].children)
        free(solver.line.moves)
        free(solver.store.moves)
        free(solver.own_table)
        free(solver.play_cache)
        free(solver)


cdef void _clear_play_cache(Solver* solver) noexcept nogil:
    memset(solver.play_cache, 0, (solver.play_cache_mask + 1) * sizeof(CachedPlays))
    reset_moves(&solver.store, UNBOUNDED, -1)


cdef void set_position(Solver* solver, const Game* game) noexcept nogil:
    cdef Ply* first = solver.plies
    cdef RackTable* rack_table
    cdef int side, at, subrack, step, indexes
    if not solver.keeps_table:
        solver.table.generation += 0x9E3779B97F4A7C15ULL
        solver.nodes = 0
    copy_board(solver.setup, &first.board, &game.board)
    for side in range(2):
        rack_table = &solver.rack_tables[side]
        build_rack_table(solver.setup, rack_table, &game.state.racks[game.state.turn ^ side])
        first.left[side], solver.index_of[side][0], step, indexes = rack_table.whole, 0, 1, 1
        solver.rack_keys[side] = 0
        for at in range(rack_table.rack.count):
            solver.rack_keys[side] += letter_key(rack_table.rack.tiles[at])
            if at and rack_table.rack.tiles[at] != rack_table.rack.tiles[at - 1]:
                step = indexes
            indexes += step
            for subrack in range(1 << at):
                solver.index_of[side][subrack + (1 << at)] = solver.index_of[side][subrack] + step
    first.side, solver.scoreless_turns_left = 0, 2 * solver.setup.scoreless_rounds - game.state.scoreless
    allow_third_pass(solver, False)
    solver.excluded_count = 0
    solver.stopped = solver.incomplete = False


cdef const CachedPlays* _plays_in(Solver* solver, const Ply* now, int side, int index) noexcept nogil:
    cdef u64 key = hash64(now.board.lines[index].key + solver.rack_keys[side] + 2 * now.left[side] + (not now.board.tile_count))
    cdef CachedPlays* cached = &solver.play_cache[key & solver.play_cache_mask]
    cdef Py_ssize_t number
    if cached.key != key:
        if solver.store.count > 4 * <Py_ssize_t>solver.play_cache_mask + MOST_IN_A_LINE:
            _clear_play_cache(solver)
        reset_moves(&solver.line, MOST_IN_A_LINE, -1)
        solver.rack_tables[side].whole = now.left[side]
        generate_line(solver.setup, &now.board, index, &solver.rack_tables[side], &solver.line)
        cached.key, cached.start = key, solver.store.count
        for number in range(solver.line.count):
            add_move(&solver.store, solver.line.moves + number)
        cached.count = solver.store.count - cached.start
    solver.incomplete |= cached.count == MOST_IN_A_LINE or solver.line.failed or solver.store.failed
    return cached


cdef bint _make_room(Ply* now, Py_ssize_t count) noexcept nogil:
    cdef BoundedMove* children
    if count > now.room:
        children = <BoundedMove*>realloc(now.children, 2 * count * sizeof(BoundedMove))
        if not children:
            return False
        now.children, now.room = children, 2 * count
    return True


cdef Py_ssize_t _summarize_plays(Solver* solver, Ply* now, int side, PlaySummary* summary, i32 enough) noexcept nogil:
    """Also lists the plays, if the side is on turn. Stops at a line where an out-play scores `enough`."""
    cdef const u8* index_of = solver.index_of[side]
    cdef const CachedPlays* cached
    cdef const Move* move
    cdef Py_ssize_t count = 0
    cdef int number, index, at, left = now.left[side]
    cdef u32 each
    summary.out_count = 0
    for at in range(index_of[left] + 1):
        summary.best[at] = NONE
    for number in range(2 * solver.setup.size):
        index = line_at(solver.setup, number)
        if not anchors_of(solver.setup, &now.board, index):
            continue
        cached = _plays_in(solver, now, side, index)
        if side == now.side and not _make_room(now, count + cached.count + 1):
            solver.incomplete = True
            break
        for each in range(cached.count):
            move = solver.store.moves + cached.start + each
            summary.best[index_of[move.used]] = max(summary.best[index_of[move.used]], move.score)
            if side == now.side:
                now.children[count].move = move[0]
                count += 1
            elif move.used == left:
                _note_out(summary, move)
        if summary.best[index_of[left]] >= enough:
            break
    return count


cdef void _note_out(PlaySummary* summary, const Move* move) noexcept nogil:
    """Keeps the highest out-plays, best first, and only one for the same squares."""
    cdef int at = summary.out_count, other
    for other in range(summary.out_count):
        if summary.outs[other].line == move.line and summary.outs[other].squares == move.squares:
            at = other
    if at == summary.out_count and at < MAX_OUTS:
        summary.out_count += 1
    else:
        at = min(at, MAX_OUTS - 1)
        if summary.outs[at].score >= move.score:
            return
    while at and summary.outs[at - 1].score < move.score:
        summary.outs[at] = summary.outs[at - 1]
        at -= 1
    summary.outs[at] = move[0]


cdef inline void _mark_word(const Setup* setup, const Board* board, int index, u32 squares, u32* zone) noexcept nogil:
    """Marks some squares of a line, and the empty square at each end of the word through them."""
    cdef u32 filled = board.lines[index].taken | squares
    cdef int at = lowest_bit(squares)
    cdef u32 before = ~filled & (bit(at) - 1)
    squares |= bit(at + lowest_bit(~(filled >> at))) | (bit(highest_bit(before)) if before else 0)
    squares &= bit(setup.size) - 1
    zone[index] |= squares
    while squares:
        zone[crossing(index, lowest_bit(squares))] |= bit(offset(index))
        squares &= squares - 1


cdef void _find_zone(const Setup* setup, const Board* board, const Move* move, u32* zone) noexcept nogil:
    """The squares where a tile would spoil a play or change its score."""
    cdef u32 squares = move.squares
    memset(zone, 0, MAX_LINES * sizeof(u32))
    _mark_word(setup, board, move.line, squares, zone)
    while squares:
        _mark_word(setup, board, crossing(move.line, lowest_bit(squares)), bit(offset(move.line)), zone)
        squares &= squares - 1


cdef Py_ssize_t list_moves(Solver* solver, int ply) noexcept nogil:
    """Every move, the pass last, each with an estimate and an upper bound."""
    return _list_moves(solver, ply, UNBOUNDED)


cdef Py_ssize_t _list_moves(Solver* solver, int ply, i32 beta) noexcept nogil:
    """If some out-play gains `beta`, it lists that one alone, and saves listing the other side's plays."""
    cdef Ply* now = &solver.plies[ply]
    cdef int side = now.side, left = now.left[side], theirs = now.left[1 - side], subrack, rest, out
    cdef const i32* face = solver.rack_tables[side].face
    cdef const i32* their_face = solver.rack_tables[1 - side].face
    cdef const u8* index_of = solver.index_of[side]
    cdef const u8* their_index_of = solver.index_of[1 - side]
    cdef PlaySummary mine, other
    cdef u32 zones[MAX_OUTS][MAX_LINES]
    cdef i32 one_more[SUBRACKS]
    cdef i32 estimate[SUBRACKS]
    cdef BoundedMove* child
    cdef Py_ssize_t number, count
    cdef i32 enough = max(beta - 2 * their_face[theirs], 0)
    count = _summarize_plays(solver, now, side, &mine, enough)
    if mine.best[index_of[left]] >= enough:
        for number in range(count - 1, -1, -1):
            child = now.children + number
            if child.move.used == left and child.move.score == mine.best[index_of[left]]:
                now.children[0] = BoundedMove(child.move, child.move.score + 2 * their_face[theirs], False)
                return 1
    if not _make_room(now, count + 1):
        solver.stopped = True
        return 0
    now.children[count].move = Move(tiles=0, equity=0, squares=0, score=0, line=0, count=0, used=0)
    _summarize_plays(solver, now, 1 - side, &other, UNBOUNDED)
    if not now.board.tile_count:  # after the first play, the other side's openings are no longer legal
        other.out_count = 0
    for out in range(other.out_count):
        _find_zone(solver.setup, &now.board, &other.outs[out], zones[out])

    # What the opponent nets from one turn before I go out, and from going out in two.
    cdef i32 their_one = -2 * their_face[theirs], their_two = NONE
    subrack = (theirs - 1) & theirs
    while subrack:
        their_one = max(their_one, other.best[their_index_of[subrack]] - 2 * their_face[theirs ^ subrack])
        their_two = max(their_two, other.best[their_index_of[subrack]] + other.best[their_index_of[theirs ^ subrack]])
        subrack = (subrack - 1) & theirs
    one_more[0], estimate[0], subrack = 0, 2 * their_face[theirs], -left & left
    while subrack:
        one_more[subrack], rest = mine.best[index_of[subrack]] + 2 * face[subrack], subrack
        while rest:
            one_more[subrack] = max(one_more[subrack], one_more[subrack ^ (rest & -rest)])
            rest &= rest - 1
        estimate[subrack] = one_more[subrack] - 2 * face[subrack] - (their_two if their_two >= 0 else their_one + 2 * RISK)
        estimate[subrack] = max(estimate[subrack], mine.best[index_of[subrack]] - their_one - RISK)
        subrack = (subrack - left) & left

    for number in range(count + 1):
        child = now.children + number
        rest = left ^ child.move.used
        child.move.equity = child.move.score + estimate[rest]
        child.threatens_out = mine.best[index_of[rest]] >= 0
        child.upper_bound = UNBOUNDED if rest else child.move.equity
        if number == count and now.passes == 1:
            child.move.equity = child.upper_bound = their_face[theirs] - face[left]
        elif rest:
            for out in range(other.out_count):
                if not zones[out][child.move.line] & child.move.squares:
                    child.move.equity = child.upper_bound = child.move.score - other.outs[out].score - 2 * face[rest]
                    break
    return count + 1


cdef inline bint _ends_game(const Ply* now, const Move* move) noexcept nogil:
    return move.used == now.left[now.side] if move.squares else now.passes == 1


cdef bint make_move(Solver* solver, int ply, const Move* move) noexcept nogil:
    """Sets up the next ply, unless the move ends the game."""
    cdef Ply* now = &solver.plies[ply]
    cdef Ply* after = now + 1
    if _ends_game(now, move):
        return False
    copy_board(solver.setup, &after.board, &now.board)
    if move.squares:
        place(solver.setup, &after.board, move)
    after.left[now.side], after.left[1 - now.side] = now.left[now.side] ^ move.used, now.left[1 - now.side]
    after.side, after.passes = 1 - now.side, 2 if move.squares else now.passes - 1
    return True


cdef i32 search_move(Solver* solver, int ply, const Move* move, int depth, i32 alpha, i32 beta) noexcept nogil:
    cdef Ply* now = &solver.plies[ply]
    cdef i32 theirs = solver.rack_tables[1 - now.side].face[now.left[1 - now.side]]
    if make_move(solver, ply, move):
        return move.score - search(solver, ply + 1, depth - 1, move.score - beta, move.score - alpha, False)
    solver.estimated = False
    return move.score + 2 * theirs if move.squares else theirs - solver.rack_tables[now.side].face[now.left[now.side]]


cdef inline u32 _move_hash(const Move* move) noexcept nogil:
    """Its line, above 16 bits that are never all 0."""
    return move.line << 16 | ((move.tiles * 0x9E3779B97F4A7C15ULL + move.squares) * 0xBF58476D1CE4E5B9ULL) >> 48 | 1


cdef u64 _position_key(const Solver* solver, const Ply* now) noexcept nogil:
    cdef u64 key = now.left[0] | now.left[1] << 8 | now.side << 16 | now.passes << 17
    cdef int row
    key = hash64(hash64(key + solver.rack_keys[0]) + solver.rack_keys[1])
    for row in range(solver.setup.size):
        key = (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL + now.board.lines[row].key
    return hash64(key)


cdef Py_ssize_t _drop_excluded(Solver* solver, BoundedMove* children, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t number
    cdef int each
    for each in range(solver.excluded_count):
        for number in range(count):
            if is_same(&children[number].move, solver.excluded + each):
                count -= 1
                children[number] = children[count]
                break
    return count


cdef i32 _try_hash_move(Solver* solver, int ply, u32 hash_move, int depth, i32 beta) noexcept nogil:
    """Whether the table's play gives a cutoff again can be found by listing its line alone."""
    cdef Ply* now = &solver.plies[ply]
    cdef const CachedPlays* cached = _plays_in(solver, now, now.side, hash_move >> 16)
    cdef u32 each
    for each in range(cached.start, cached.start + cached.count):
        if _move_hash(solver.store.moves + each) == hash_move:
            now.best = solver.store.moves[each]
            return search_move(solver, ply, &now.best, depth, beta - 1, beta)
    return -UNBOUNDED


cdef inline i64 _proof_priority(const BoundedMove* child, i32 beta) noexcept nogil:
    """Any cutoff will do, so the best is the one with the smallest tree: it uses tiles and threatens to go out."""
    cdef i64 surplus = max(child.move.equity - beta - COMFORTABLE, 0)
    return child.move.equity - 3 * surplus // 4 + PER_TILE * child.move.count + OUT_THREAT * child.threatens_out


cdef i32 _search_moves(Solver* solver, int ply, u64 key, u32 hash_move, int depth, i32 alpha, i32 beta) noexcept nogil:
    cdef Ply* now = &solver.plies[ply]
    cdef Py_ssize_t number, pick, deferred = 0, count
    count = _list_moves(solver, ply, beta if ply or not solver.excluded_count else UNBOUNDED)
    cdef Py_ssize_t end = count
    cdef BoundedMove* children = now.children
    cdef BoundedMove child
    cdef i32 value, best = -UNBOUNDED, floor = alpha
    cdef bint estimated = False, best_estimated = False, shares = solver.parallel and depth > 1
    cdef int tried = 0
    cdef u64 mark
    cdef u64* busy
    if not ply:
        count = _drop_excluded(solver, children, count)
    for number in range(count):
        # Moves that end the game are worth their upper bound. Taking them first often gives a cutoff.
        if _ends_game(now, &children[number].move):
            if children[number].upper_bound > best:
                best, now.best = children[number].upper_bound, children[number].move
        elif hash_move and depth > 1 and _move_hash(&children[number].move) == hash_move:
            children[number].move.equity = UNBOUNDED
        elif depth > MAX_DEPTH and beta - alpha <= 2:
            children[number].move.equity = _proof_priority(children + number, beta)
    while (count or deferred) and best < beta:
        if not count:  # the deferred moves are kept at the end of the array
            children, count, deferred, shares = children + end - deferred, deferred, 0, False
        floor, pick, number = max(floor, best), 0, 0
        while number < count:
            if children[number].upper_bound <= floor:
                if children[number].upper_bound > best:
                    best, now.best = children[number].upper_bound, children[number].move
                count -= 1
                children[number] = children[count]
            elif tried >= IN_ORDER:
                break
            else:
                pick = number if children[number].move.equity > children[pick].move.equity else pick
                number += 1
        if not count:
            continue
        if tried >= solver.width:
            estimated = True
            break
        child = children[pick]
        count -= 1
        children[pick] = children[count]
        busy = NULL
        if shares and tried:
            mark = hash64(key + _move_hash(&child.move))
            busy = &solver.table.busy[mark % BUSY_SLOTS]
            if load_shared(busy) == mark:
                deferred += 1
                children[end - deferred] = child
                continue
            store_shared(busy, mark)
        if depth <= 1:
            value, solver.estimated, count = child.move.equity, True, 0
        elif tried and beta - floor > 1:
            value = search_move(solver, ply, &child.move, depth, floor, floor + 1)
            if busy:  # a second search is long, and every thread should help with it
                store_shared(busy, 0)
            if floor < value < beta:
                value = search_move(solver, ply, &child.move, depth, floor, beta)
        else:
            value = search_move(solver, ply, &child.move, depth, floor, beta)
        if busy:
            store_shared(busy, 0)
        if solver.stopped:
            return 0
        tried += 1
        estimated |= solver.estimated
        if value > best:
            best, now.best, best_estimated = value, child.move, solver.estimated
    # One proved move proves a cutoff. Any other result is proved only if every move's is.
    solver.estimated = best_estimated if best >= beta else estimated
    return best


cdef i32 search(Solver* solver, int ply, int depth, i32 alpha, i32 beta, bint root) noexcept nogil:
    """At the `root`, the best move is wanted too. With no move left to make there, returns -UNBOUNDED."""
    cdef Ply* now = &solver.plies[ply]
    cdef u64 key = _position_key(solver, now)
    cdef TTEntry entry = probe(solver.table, key)
    cdef int needed = LOWER_BOUND if entry.value >= beta else UPPER_BOUND if entry.value <= alpha else EXACT
    cdef i32 best = -UNBOUNDED
    if entry.move and not root and entry.depth >= depth and entry.bound & needed == needed:
        solver.estimated = entry.depth != PROVED
        return entry.value
    solver.nodes += 1
    if solver.nodes == solver.pause_at and not solver.should_continue(solver):
        solver.stopped = True
    if entry.bound & LOWER_BOUND and entry.value >= beta and depth > 1 and not root and not solver.stopped:
        best = _try_hash_move(solver, ply, entry.move, depth, beta)
    if best < beta and not solver.stopped:
        best = _search_moves(solver, ply, key, entry.move, depth, alpha, beta)
    if solver.stopped:
        return 0
    if (ply or not solver.excluded_count) and not (solver.estimated and entry.depth == PROVED):
        entry.value, entry.move = best, _move_hash(&now.best)
        entry.depth = max(depth, 1) if solver.estimated else PROVED
        entry.bound = LOWER_BOUND if best >= beta else UPPER_BOUND if best <= alpha else EXACT
        record(solver.table, key, entry)
    return best
