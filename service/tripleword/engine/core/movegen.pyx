"""Lists every play by walking the GADDAG: leftwards from an anchor, then rightwards.

The walk finds words, and spends a blank only on a letter that the rack lacks. `add_word_plays` then tries the
blanks in every place, which is far cheaper than walking the graph again for each.
"""

from tripleword.engine.core.board cimport Line, anchors_of, line_at
from tripleword.engine.core.graph cimport SEPARATOR, follow, follow_known, symbols
from tripleword.engine.core.move_list cimport add_word_plays
from tripleword.engine.core.types cimport *

cdef struct Walk:
    const Setup* setup
    const u32* cells
    const Line* line
    const RackTable* rack_table
    MoveList* move_list
    int index
    int resume  # the first empty square right of the anchor
    int start  # of the word, once the walk has turned
    u32 free  # the squares that a play may take left of its anchor


cdef inline int _without_tile(const RackTable* rack_table, int left, int letter) noexcept nogil:
    cdef int tiles = left & rack_table.places[letter]
    tiles = tiles if tiles else left  # blanks come first
    return left ^ (tiles & -tiles)


cdef inline void _found(Walk* walk, int start, int end, u64 letters) noexcept nogil:
    add_word_plays(
        walk.move_list, walk.setup, walk.rack_table, walk.line, walk.index,
        bit(end) - bit(start), letters, walk.rack_table.whole
    )


cdef hot_void _rightwards(Walk* walk, int at, u32 edge, u64 options, int left, u64 letters, int count) noexcept nogil:
    cdef const u32* cells = walk.cells
    cdef const u8* tiles = walk.line.tiles
    cdef u64 mask = symbols(cells, edge), onward, word
    cdef int letter, end, rest
    cdef u32 after
    while options:
        letter = lowest_bit(options)
        options &= options - 1
        after = follow_known(cells, edge, mask, letter)
        end = at + 1
        while tiles[end] and after:
            after = follow(cells, after, tiles[end] & LETTER)
            end += 1
        word = letters | <u64>letter << 8 * count
        if after & 1:
            _found(walk, walk.start, end, word)
        if end < walk.setup.size:
            rest = _without_tile(walk.rack_table, left, letter)
            onward = symbols(cells, after) & walk.line.allowed[end] & walk.rack_table.letters[rest]
            if onward:
                _rightwards(walk, end, after, onward, rest, word, count + 1)


cdef hot_void _leftwards(Walk* walk, int at, u32 edge, u64 options, int left, u64 letters, int count) noexcept nogil:
    cdef const u32* cells = walk.cells
    cdef const u8* tiles = walk.line.tiles
    cdef u64 mask = symbols(cells, edge), beyond, onward, word
    cdef int letter, start, rest
    cdef u32 after
    while options:
        letter = lowest_bit(options)
        options &= options - 1
        after = follow_known(cells, edge, mask, letter)
        if options:
            prefetch(cells + (follow_known(cells, edge, mask, lowest_bit(options)) >> 1))
        start = at
        while start and tiles[start - 1] and after:
            start -= 1
            after = follow(cells, after, tiles[start] & LETTER)
        word = letters << 8 | letter
        if after & 1:
            _found(walk, start, walk.resume, word)
        rest = _without_tile(walk.rack_table, left, letter)
        beyond = symbols(cells, after)
        onward = beyond & walk.rack_table.letters[rest]
        if onward and walk.free << 1 & bit(start):
            _leftwards(walk, start - 1, after, onward, rest, word, count + 1)
        if beyond & bit(SEPARATOR) and walk.resume < walk.setup.size:
            after = follow_known(cells, after, beyond, SEPARATOR)
            onward = symbols(cells, after) & walk.line.allowed[walk.resume] & walk.rack_table.letters[rest]
            if onward:
                walk.start = start
                _rightwards(walk, walk.resume, after, onward, rest, word, count + 1)


cdef void generate_line(
    const Setup* setup, const Board* board, int index, const RackTable* rack_table, MoveList* move_list
) noexcept nogil:
    """Each play is found once, from the leftmost anchor that it covers."""
    cdef Walk walk
    cdef u32 anchors = anchors_of(setup, board, index), edge
    cdef u64 options
    cdef int anchor, at
    walk.setup, walk.cells, walk.rack_table, walk.move_list = setup, setup.cells, rack_table, move_list
    walk.line, walk.index, walk.free = &board.lines[index], index, ~anchors
    while anchors:
        anchor = lowest_bit(anchors)
        anchors &= anchors - 1
        options = walk.line.allowed[anchor] & rack_table.letters[rack_table.whole]
        if not options:
            continue
        walk.resume = anchor + 1
        while walk.line.tiles[walk.resume]:
            walk.resume += 1
        edge = setup.root
        for at in range(walk.resume - 1, anchor, -1):
            edge = follow(walk.cells, edge, walk.line.tiles[at] & LETTER)
        _leftwards(&walk, anchor, edge, options & symbols(walk.cells, edge), rack_table.whole, 0, 0)


cdef void generate_plays(
    const Setup* setup, const Board* board, const RackTable* rack_table, MoveList* move_list
) noexcept nogil:
    cdef int number
    for number in range(2 * setup.size):
        generate_line(setup, board, line_at(setup, number), rack_table, move_list)
