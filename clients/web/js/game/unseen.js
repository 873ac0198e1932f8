/** The bag's count, and the tiles that the player has not seen. */

import { BLANK, spell } from "../board/tiles.js";
import { fill, h, soft } from "../ui/dom.js";
import { plural } from "../ui/words.js";

/** @import { Game } from "../api/types" */

/** @param {string} tile */
const isVowel = (tile) => /^[AEIOU]/.test(tile.normalize("NFD"));

/** @param {Element} element @param {Game} game @param {number | null} seat whose rack is on show */
export function drawUnseen(element, game, seat) {
  // To the API one player holds every seat of a pass-and-play game, and so has seen all their racks.
  const hidden = game.my_seats.flatMap((each) => (each === seat ? [] : (game.seats[each].rack ?? [])));
  const groups = game.tile_set.tiles
    .map(({ letter }) =>
      Array((game.unseen[letter] ?? 0) + hidden.filter((tile) => tile === letter).length).fill(letter),
    )
    .filter((group) => group.length);
  const tiles = groups.flat();
  const vowels = tiles.filter(isVowel).length;
  const consonants = tiles.filter((tile) => tile !== BLANK).length - vowels;
  fill(
    element,
    h(
      "div",
      { class: "spread" },
      h("h2", {}, `${plural(game.bag, "tile")} in the bag`),
      soft(`${tiles.length} unseen`),
    ),
    h(
      "ul",
      { class: "unseen", "aria-label": "Unseen tiles" },
      groups.map((group) =>
        h(
          "li",
          {},
          h(
            "span",
            { role: "img", "aria-label": `${group.length} ${group[0] === BLANK ? "blank" : group[0]}` },
            spell(group),
          ),
        ),
      ),
    ),
    soft(`${plural(vowels, "vowel")}, ${plural(consonants, "consonant")}`),
  );
}
