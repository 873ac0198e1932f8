/* The component model's calling convention, for the two functions in bot.h.
 * wit-bindgen writes this for all of bot.wit. Nothing is freed, as each turn has a new instance. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"

typedef struct {
    const char *bytes;
    size_t length;
} string;

/* Room for a result<string, refusal>, or for a result<answer, string>. */
typedef struct {
    bool is_error;
    string first, second;
} result;

__attribute__((import_module("tripleword:bot/host@1.0.0"), import_name("legal-moves")))
void host_legal_moves(unsigned game, unsigned limit, result *out);

/* The host calls this to find room for a string. */
__attribute__((export_name("cabi_realloc")))
void *cabi_realloc(void *old, size_t old_size, size_t alignment, size_t size) {
    return realloc(old, size ? size : 1);
}

char *legal_moves(unsigned game, unsigned limit) {
    result got;
    host_legal_moves(game, limit, &got);
    return got.is_error ? NULL : strndup(got.first.bytes, got.first.length);
}

__attribute__((export_name("choose")))
result *exported_choose(const char *cgp, size_t cgp_length, const char *game, size_t game_length) {
    static result answer;
    const char *move = choose(strndup(cgp, cgp_length), strndup(game, game_length));
    fflush(stdout);
    answer.first = (string){move, strlen(move)};
    return &answer;
}
