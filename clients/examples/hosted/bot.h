/* The world `bot` as a C program sees it. glue.c ties these to the component's imports and export. */

/* The JSON of up to `limit` plays, or NULL if the host refuses. */
char *legal_moves(unsigned game, unsigned limit);

/* The bot: it is given the position twice, and returns its move. */
const char *choose(const char *cgp, const char *game);
