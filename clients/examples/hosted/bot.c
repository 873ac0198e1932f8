/* A hosted bot in C, for English tiles. It draws at random after each of the top plays, and prefers the
 * play that leaves it the best racks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"

#ifndef DRAWS
#define DRAWS 200
#endif

enum { RACK = 7, MOST_TILES = 256 };

static uint32_t random_below(uint32_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 32) * bound >> 32;
}

/* In points: blanks and esses are good, and so are three vowels and no pairs. */
static int rack_worth(const char *rack) {
    static const int WORTH[256] = {['?'] = 25, ['S'] = 8, ['E'] = 2, ['V'] = -5, ['Q'] = -12};
    static const int IS_VOWEL[256] = {['A'] = 1, ['E'] = 1, ['I'] = 1, ['O'] = 1, ['U'] = 1};
    int worth = 0, vowels = 0;
    for (int i = 0; i < RACK; i++) {
        worth += WORTH[(unsigned char)rack[i]];
        vowels += IS_VOWEL[(unsigned char)rack[i]];
        for (int j = 0; j < i; j++) worth -= 3 * (rack[i] == rack[j]);
    }
    return worth - 2 * (vowels - 3) * (vowels - 3);
}

static double leave_worth(const char *leave, char *unseen, int count) {
    char rack[RACK];
    int kept = strlen(leave);
    int64_t total = 0;
    memcpy(rack, leave, kept);
    for (int draw = 0; draw < DRAWS; draw++) {
        for (int i = kept, left = count; i < RACK; i++, left--) {
            int at = random_below(left);
            rack[i] = unseen[at];
            unseen[at] = unseen[left - 1];
            unseen[left - 1] = rack[i];
        }
        total += rack_worth(rack);
    }
    return (double)total / DRAWS;
}

/* What follows `key` in some JSON, or NULL. A larger bot would use a JSON library. */
static const char *after(const char *json, const char *key) {
    const char *found = strstr(json, key);
    return found ? found + strlen(key) : NULL;
}

static int read_unseen(const char *game, char *unseen) {
    int count = 0;
    for (const char *at = after(game, "\"unseen\":"); *at != '}' && at[1] != '}'; at += 1 + strcspn(at + 1, ",}"))
        for (int copies = atoi(after(at, ":")); copies > 0 && count < MOST_TILES; copies--) unseen[count++] = at[2];
    return count;
}

/* Takes the tiles of one play off the rack. */
static void spend(const char *play, char *rack) {
    const char *end = strchr(play, ']');
    for (const char *tile = play; (tile = after(tile, "\"letter\":\"")) && tile < end;) {
        char *held = strchr(rack, *after(tile, "\"blank\":") == 't' ? '?' : *tile);
        if (held) memmove(held, held + 1, strlen(held));
    }
}

const char *choose(const char *cgp, const char *game) {
    char rack[RACK + 1] = "", unseen[MOST_TILES];
    sscanf(cgp, "%*s %7[^/ ]", rack);
    int count = read_unseen(game, unseen);
    const char *best = NULL;
    double best_worth = 0;
    for (const char *play = legal_moves(0, 20); play && (play = after(play, "\"play\":\""));) {
        char leave[RACK + 1];
        spend(play, strcpy(leave, rack));
        double worth = atoi(after(play, "\"score\":")) + (count > RACK ? leave_worth(leave, unseen, count) : 0);
        if (!best || worth > best_worth) best = play, best_worth = worth;
    }
    printf("%s is worth %.1f\n", rack, best_worth);
    return best ? strndup(best, strcspn(best, "\"")) : "-";
}
