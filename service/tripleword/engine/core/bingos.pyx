"""Estimates the chance of a bingo next turn, by looking up many draws with each letter that is open on the board."""

from libc.string cimport memcpy

from tripleword.engine.core.game cimport shuffle
from tripleword.engine.core.word_map cimport Anagrams, may_spell

cdef enum:
    LEAST_SCORE = 55

cdef float NARROW = 0.03  # a lane that takes a smaller share of words is left out

cdef struct Lane:
    u64 key
    float fit, places, score


cdef void deal_pool(Deals* deals, const Setup* setup, const u8* unseen, int count) noexcept nogil:
    """There must be at least one tile. The same tiles in the same order give the same deals."""
    cdef u8 tiles[MAX_TILES + RACK]
    cdef u64 rng = 1, chosen = 0
    cdef int number, at, tile, place = 0
    memcpy(tiles, unseen, count)
    deals.size, deals.shuffles = count, min(MOST_DEALS // count, <int>MOST_SHUFFLES)
    deals.keys[0] = deals.blanks[0] = 0
    for number in range(deals.shuffles):
        shuffle(&rng, tiles, count)
        for at in range(count + RACK):
            tile = tiles[at if at < count else at % count]
            deals.keys[place + 1] = deals.keys[place] + setup.keys[tile]
            deals.blanks[place + 1] = deals.blanks[place] + (tile == BLANK)
            place += 1
    for number in range(STAND_INS):
        tile = 1
        for at in range(1, KINDS):
            if not chosen & bit(at) and (setup.counts[at] > setup.counts[tile] or chosen & bit(tile)):
                tile = at
        chosen |= bit(tile)
        deals.stand_ins[number] = setup.keys[tile]


cdef void add_lanes(Lanes* lanes, const LineThreats* line) noexcept nogil:
    cdef u64 letters = line.lanes
    cdef int letter
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        if not lanes.letters & bit(letter):
            lanes.letters |= bit(letter)
            lanes.misses[letter], lanes.fits[letter], lanes.scores[letter] = 1, 0, 0
        lanes.misses[letter] *= max(1 - line.fits[letter], <float>0)
        lanes.fits[letter] += line.fits[letter]
        lanes.scores[letter] += line.scores[letter]


cdef inline bint _spells(const Deals* deals, const Anagrams* anagrams, u64 key, int blanks) noexcept nogil:
    cdef bint found = blanks > 1
    cdef int at
    if not blanks:
        return may_spell(anagrams, key)
    for at in range(STAND_INS):
        found |= may_spell(anagrams, key + deals.stand_ins[at])
    return found


cdef hot_void _try_draws(
    const Deals* deals, const Anagrams* anagrams, const Lane* lanes, int count, u64 kept, int held, int drawn, Bingos* found
) noexcept nogil:
    """Blanks are slow, and the moves of a position share the draws of a whole rack, so those get fewer shuffles."""
    cdef int number, start, lane, blanks, shuffles = (deals.shuffles + 2) // 3 if held or drawn == RACK else deals.shuffles
    cdef float miss, places, score, each = <float>4 / (shuffles * deals.size)
    cdef u64 key
    for number in range(shuffles):
        for start in range(number * (deals.size + RACK), number * (deals.size + RACK) + deals.size):
            key = kept + deals.keys[start + drawn] - deals.keys[start]
            blanks = held + deals.blanks[start + drawn] - deals.blanks[start]
            miss, places, score = 1, 0, 0
            for lane in range(count):
                if _spells(deals, anagrams, key + lanes[lane].key, blanks):
                    score += miss * lanes[lane].fit * lanes[lane].score
                    miss *= 1 - lanes[lane].fit
                    places += lanes[lane].places
            if miss < 1:
                found.chance += each * (1 - miss)
                found.points += each * score
                found.twice += each * min(max(places + miss - 1, <float>0), <float>1)
            found.unplayable += each * miss * _spells(deals, anagrams, key, blanks)


cdef void count_bingos(const Deals* deals, const SearchContext* context, const Lanes* lanes, const Rack* leave, Bingos* found) noexcept nogil:
    """Adds to `found`, which starts as zeros."""
    cdef Lane listed[KINDS]
    cdef Lane lane
    cdef u64 kept = 0, letters = lanes.letters
    cdef int at, letter, held = 0, count = 0
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        if lanes.misses[letter] > 1 - NARROW:
            continue
        lane.key, lane.fit, lane.places = context.setup.keys[letter], 1 - lanes.misses[letter], lanes.fits[letter]
        lane.score = (lanes.scores[letter] / lanes.fits[letter] - LEAST_SCORE) * <float>0.05
        found.room_for_seven += lane.fit * (letter == BLANK)
        found.room_for_eight += lane.fit * (letter != BLANK) * <float>0.3
        at = count
        while at and listed[at - 1].score < lane.score:
            listed[at] = listed[at - 1]
            at -= 1
        listed[at] = lane
        count += 1
    for at in range(leave.count):
        kept += context.setup.keys[leave.tiles[at]]
        held += leave.tiles[at] == BLANK
    _try_draws(deals, context.finder.anagrams, listed, count, kept, held, RACK - leave.count, found)
