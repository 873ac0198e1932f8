"""Finds the words that match a pattern and that a rack spells, and keeps the first few in a given order."""

from libc.stdlib cimport free, qsort, realloc
from libc.string cimport memcmp, memcpy, memset

from tripleword.engine.core.graph cimport SEPARATOR, Graph, follow_forwards, symbols
from tripleword.engine.core.types cimport *

cdef enum:
    MAX_PATTERN = 62
    MAX_BLANKS = 8
    ANY_ONE = 254
    ANY_RUN = 255

ONE, RUN = ANY_ONE, ANY_RUN

cdef struct Found:
    double draws  # the ways to draw its tiles; 0 unless the order goes by that
    int length  # 0 unless the order goes by that
    u8 word[MAX_SIZE + 1]  # filled up with zeros

cdef struct Query:
    const u32* cells
    u64 accepts[KINDS]  # for each letter, the places in the pattern that take it
    u64 runs  # the places that hold ANY_RUN
    u64 done
    int held[KINDS]
    int shortest
    int longest
    u8 word[MAX_SIZE]
    bint by_length
    bint by_draws
    int blanks  # in the tile set
    double choices[KINDS][MAX_SIZE + 1]  # the ways to draw so many of a tile from the set
    Found after  # only the words between these two are wanted; an empty word sets no bound
    Found before
    Found* found
    Py_ssize_t count
    Py_ssize_t capacity
    Py_ssize_t limit


def find_words(
    Graph graph not None, bytes pattern not None, bytes rack, bint whole_rack, Py_ssize_t limit,
    bint by_length, bytes counts, bytes after not None,
):
    """The first `limit` words that follow `after`. With no rack, any letters may be used.

    They go by length if `by_length`, then by the ways to draw them from the tiles in `counts` if that is
    given, and then by the alphabet.
    """
    cdef Query query
    cdef int place, letter
    cdef u8 symbol
    if len(pattern) > MAX_PATTERN or len(after) > MAX_SIZE or (after and not 0 < min(after) <= max(after) < KINDS):
        raise ValueError("The pattern is too long, or the word to follow cannot be one.")
    memset(&query, 0, sizeof(query))
    query.cells, query.limit, query.done = graph.cells, limit, bit(len(pattern))
    query.shortest, query.longest, query.by_length = 2, MAX_SIZE, by_length
    for place, symbol in enumerate(pattern):
        if symbol == ANY_RUN:
            query.runs |= bit(place)
        for letter in range(1, KINDS):
            if symbol == ANY_ONE or symbol == letter:
                query.accepts[letter] |= bit(place)
    if rack is None:
        query.held[BLANK] = MAX_SIZE
    else:
        for letter in range(KINDS):
            query.held[letter] = rack.count(letter)
        query.longest = min(len(rack), MAX_SIZE)
        query.shortest = max(2, len(rack)) if whole_rack else 2
    if counts:
        _set_choices(&query, counts[:KINDS])
    if after:
        _describe(&query, &query.after, after, len(after))
        if by_length:
            query.longest = min(query.longest, len(after))
    if limit <= 0:
        return []
    try:
        with nogil:
            _search(&query, graph.root, _skip_runs(&query, 1), 0)
            _keep_first(&query)
        return [<bytes><char*>query.found[number].word for number in range(query.count)]
    finally:
        free(query.found)


cdef int _set_choices(Query* query, bytes counts) except -1:
    cdef int tile, count, drawn
    query.by_draws, query.blanks = True, min(counts[BLANK], MAX_BLANKS)
    for tile, count in enumerate(counts):
        query.choices[tile][0] = 1
        for drawn in range(min(count, MAX_SIZE)):
            query.choices[tile][drawn + 1] = query.choices[tile][drawn] * (count - drawn) / (drawn + 1)
    return 0


cdef double _draws(const Query* query, const u8* word, int length) noexcept nogil:
    """How many sets of `length` tiles spell the word, with or without blanks."""
    cdef u8 needed[KINDS]
    cdef double ways[MAX_BLANKS + 1]  # to draw the letters so far, by how many of them are blanks
    cdef double total = 0
    cdef u64 letters = 0
    cdef int at, letter, blanks, own
    memset(needed, 0, sizeof(needed))
    memset(ways, 0, sizeof(ways))
    ways[0] = 1
    for at in range(length):
        needed[word[at]] += 1
        letters |= bit(word[at])
    while letters:  # in the alphabet's order, so that anagrams are rounded alike
        letter = lowest_bit(letters)
        letters &= letters - 1
        for blanks in range(query.blanks, -1, -1):
            ways[blanks] *= query.choices[letter][needed[letter]]
            for own in range(1, min(blanks, needed[letter]) + 1):
                ways[blanks] += ways[blanks - own] * query.choices[letter][needed[letter] - own]
    for blanks in range(query.blanks + 1):
        total += ways[blanks] * query.choices[BLANK][blanks]
    return total


cdef void _describe(const Query* query, Found* found, const u8* word, int length) noexcept nogil:
    memset(found, 0, sizeof(Found))
    memcpy(found.word, word, length)
    found.length = length if query.by_length else 0
    found.draws = _draws(query, word, length) if query.by_draws else 0


cdef int _compare(const void* first, const void* second) noexcept nogil:
    cdef const Found* a = <const Found*>first
    cdef const Found* b = <const Found*>second
    if a.length != b.length:
        return b.length - a.length
    if a.draws != b.draws:
        return -1 if a.draws > b.draws else 1
    return memcmp(a.word, b.word, MAX_SIZE)


cdef void _keep_first(Query* query) noexcept nogil:
    """Sorts what has been found, and drops all but `limit`. No word after those is wanted from now on."""
    if query.count:
        qsort(query.found, query.count, sizeof(Found), _compare)
    if query.count >= query.limit:
        query.count, query.before = query.limit, query.found[query.limit - 1]
        query.shortest = max(query.shortest, query.before.length)


cdef int _note(Query* query, int length) except -1 nogil:
    cdef Found found
    cdef void* larger
    _describe(query, &found, query.word, length)
    if query.after.word[0] and _compare(&found, &query.after) <= 0:
        return 0
    if query.before.word[0] and _compare(&found, &query.before) >= 0:
        return 0
    if query.count == query.capacity:
        query.capacity = 2 * query.capacity + 64
        larger = realloc(query.found, query.capacity * sizeof(Found))
        if not larger:
            with gil:
                raise MemoryError
        query.found = <Found*>larger
    query.found[query.count] = found
    query.count += 1
    if query.count // 2 >= query.limit:
        _keep_first(query)
    return 0


cdef inline u64 _skip_runs(const Query* query, u64 places) noexcept nogil:
    """A run may be empty. Callers merge runs that touch, so one step is enough."""
    return places | (places & query.runs) << 1


cdef int _search(Query* query, u32 edge, u64 places, int length) except -1 nogil:
    # Every reading of the pattern advances at once, so no prefix of a word is visited twice.
    cdef u64 letters = symbols(query.cells, edge) & ~bit(SEPARATOR), after
    cdef int letter, tile
    if edge & 1 and places & query.done and length >= query.shortest:
        _note(query, length)
    while letters and length < query.longest:
        letter = lowest_bit(letters)
        letters &= letters - 1
        after = _skip_runs(query, (places & query.accepts[letter]) << 1 | places & query.runs)
        tile = letter if query.held[letter] else BLANK
        if after and query.held[tile]:
            query.held[tile] -= 1
            query.word[length] = letter
            _search(query, follow_forwards(query.cells, edge, letter, length), after, length + 1)
            query.held[tile] += 1
    return 0
