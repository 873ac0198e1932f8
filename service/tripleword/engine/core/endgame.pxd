from tripleword.engine.core.board cimport Board, Setup
from tripleword.engine.core.game cimport Game
from tripleword.engine.core.move_list cimport MoveList
from tripleword.engine.core.rack cimport RackTable
from tripleword.engine.core.transposition cimport TTable
from tripleword.engine.core.types cimport *

cdef enum:
    MAX_PLY = 4 * RACK + 4  # each tile laid alone, with a pass between
    MAX_DEPTH = 29  # of a search with a horizon
    TO_THE_END = MAX_DEPTH + MAX_PLY + 1  # as a depth: at every ply more is left than any horizon gave
    UNBOUNDED = 1000000000
    MAX_OUTS = 6

cdef struct CachedPlays:
    u64 key
    u32 start, count

cdef struct BoundedMove:
    Move move  # its equity is an estimate of its value, in whole points
    i32 upper_bound  # it is proved to be worth no more
    bint threatens_out  # its leave has an out-play on the board as it stands

cdef struct Ply:
    Board board
    int left[2]  # the subrack of each first rack that is still held
    int side
    int passes  # how many in a row would end the game
    BoundedMove* children
    Py_ssize_t room
    Move best

cdef struct Solver:
    const Setup* setup
    RackTable rack_tables[2]
    u8 index_of[2][SUBRACKS]  # an index that is the same for subracks that hold the same tiles
    Ply plies[MAX_PLY + 1]
    u64 rack_keys[2]
    TTable* table  # `own_table`, or that of the solver that this one helps
    TTable* own_table
    CachedPlays* play_cache
    u64 play_cache_mask
    MoveList line, store  # the plays of one line, and of all that are cached
    int scoreless_turns_left  # in the first position
    int width  # the most moves tried in a position
    i64 nodes, pause_at
    bint (*should_continue)(Solver*) noexcept nogil  # asked when `nodes` reaches `pause_at`
    void* owner
    const Move* excluded  # moves that the first ply may not make
    int excluded_count
    bint estimated  # the last value rests on an estimate somewhere
    bint keeps_table  # and its count of nodes, from one position to the next
    bint parallel  # other threads are searching the same position
    bint stopped, incomplete

cdef Solver* new_solver(const Setup* setup, int size_bits) noexcept nogil
cdef void free_solver(Solver* solver) noexcept nogil
cdef void set_position(Solver* solver, const Game* game) noexcept nogil
cdef Py_ssize_t list_moves(Solver* solver, int ply) noexcept nogil
cdef bint make_move(Solver* solver, int ply, const Move* move) noexcept nogil
cdef i32 search_move(Solver* solver, int ply, const Move* move, int depth, i32 alpha, i32 beta) noexcept nogil
cdef i32 search(Solver* solver, int ply, int depth, i32 alpha, i32 beta, bint root) noexcept nogil


cdef inline void allow_third_pass(Solver* solver, bint allowed) noexcept nogil:
    """A pass that is passed back brings the same choice again, so to find the best move two passes may end the game.

    To value a pass that is not the best move, its maker must get that second choice.
    """
    solver.plies[0].passes = max(1, min(solver.scoreless_turns_left, 2 + allowed))
