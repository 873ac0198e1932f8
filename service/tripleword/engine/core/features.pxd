from tripleword.engine.core.bingos cimport Deals
from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game
from tripleword.engine.core.openings cimport Openings
from tripleword.engine.core.threats cimport SCORES, THREATS, LikelyRack, LineThreats, WordShapes
from tripleword.engine.core.types cimport *

cdef enum:
    UNIT = 1024  # an input of 1, as an integer
    DRAWS = 64
    HOT_SPOTS = 3
    FEATURES = 226  # the numbers in `Inputs`
    FIRST_FEATURES = 172  # those up to `bag_left`. The rest are costly, and are skipped for a network that reads none

# All that a network can know of a move, each scaled to about 1. A network's file names those that it reads.
# So an input may be added, but one that changes its meaning needs a new name or a new `INPUTS_VERSION`.
cdef struct Inputs:
    float their_threats_before[THREATS]
    float their_threats_change[THREATS]
    float own_threats[THREATS]  # with the leave, on the board that the move leaves
    float kept_blanks, kept_vowels, kept_consonants, kept_points, kept_highest, kept_repeats
    float leave_value, bag_value, board_value  # the parts of the move's equity
    float is_exchange
    float unseen_blanks, unseen_quality, unseen_vowels, unseen_affinity, kept_vowel_lean
    float unseen_points, unseen_heavy, unseen_repeats
    float bag_before, bag_after, short_draw, is_opening, their_share_of_unseen
    float their_words[2]  # how often a rack spells a word of seven, and with how many letters one of eight
    float own_words[2]
    float leave_size[RACK + 1]  # 1 for one size
    float bag_left[17]  # and for one number of tiles left in the bag
    float their_best_score[SCORES]  # the chance of a play, other than a bingo, that scores at least each amount
    float own_best_score[SCORES]
    float their_hot_spots[HOT_SPOTS]  # what the best few lines are worth
    float own_hot_spots[HOT_SPOTS]
    float own_setup  # the most that a line is worth to the mover and not to the opponent
    float their_bingos[6]  # as `Bingos`
    float own_bingos[6]
    float openings[19]  # as `Openings`

# Some tiles from the pool, in the order drawn: the word map's key of the first few, and the blanks among them.
cdef struct Draw:
    u64 keys[RACK + 1]
    u8 blanks[RACK + 1]

# What the moves of one position share.
cdef struct PositionFeatures:
    const WordShapes* shapes
    bint all_inputs
    LikelyRack theirs
    LineThreats lines[MAX_LINES]
    Openings openings[MAX_LINES]
    float total[THREATS]
    Draw draws[DRAWS]
    Deals deals
    float their_words[2]

cdef void describe_position(PositionFeatures* position, const WordShapes* shapes, bint all_inputs, SearchContext* context, const Game* game) noexcept nogil
cdef void describe_move(const PositionFeatures* position, SearchContext* context, const Game* game, const Move* move, i16* features) noexcept nogil
