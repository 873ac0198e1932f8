/** The dialogs in which tiles are picked. */

import { answers, ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { enable } from "../ui/forms.js";
import { plural } from "../ui/words.js";
import { tileReader } from "./typing.js";

/** @import { Tiles } from "./tiles.js" */

/** @param {KeyboardEvent} event @param {Tiles} tiles */
const typed = (event, tiles) => (event.ctrlKey || event.metaKey ? "" : tiles.capitals(event.key));

/** @param {Tiles} tiles @returns {Promise<string | null>} */
export const chooseBlank = (tiles) =>
  ask("Choose the blank’s letter", (answer, dialog) => {
    const read = tileReader(tiles.letters);
    dialog.addEventListener("keydown", (event) => {
      const found = read(typed(event, tiles));
      if (!found) return;
      event.preventDefault();
      if (found.final) answer(found.letter);
      else choices[tiles.letters.indexOf(found.letter)].focus(); // Enter takes it, or the next key adds to it
    });
    const choices = tiles.letters.map((letter, index) =>
      tiles.draw(letter, "", {
        "aria-label": letter,
        "data-value": null,
        autofocus: index === 0,
        onclick: () => answer(letter),
      }),
    );
    return [h("div", { class: "tile-choices" }, choices)];
  });

/**
 * @param {Tiles} tiles @param {string[]} rack @param {number} bag
 * @param {string[]} [suggested] tiles to begin with
 * @returns {Promise<string[] | null>}
 */
export const chooseExchange = (tiles, rack, bag, suggested = []) =>
  ask("Exchange tiles", (answer, dialog) => {
    const picked = rack.map(() => false);
    const chosen = () => rack.filter((_, index) => picked[index]);
    const buttons = answers(
      "Exchange",
      () => chosen().length && answer(chosen()),
      () => answer(null),
    );
    const confirm = enable(/** @type {HTMLElement} */ (buttons.lastElementChild), false);
    const choices = rack.map((tile, index) =>
      tiles.draw(tile, "", { "aria-pressed": false, onclick: () => toggle(index) }),
    );

    /** @param {number} index */
    function toggle(index) {
      if (index < 0) return;
      picked[index] = !picked[index];
      choices[index].ariaPressed = String(picked[index]);
      const count = chosen().length;
      enable(confirm, count > 0).textContent = count ? `Exchange ${plural(count, "tile")}` : "Exchange";
    }
    /** Picks another such tile, or puts one back if all are picked. @param {string} tile */
    function pick(tile) {
      const index = rack.findIndex((each, place) => each === tile && !picked[place]);
      const place = index < 0 ? rack.lastIndexOf(tile) : index;
      toggle(place);
      return place;
    }
    suggested.forEach(pick);
    const read = tileReader(rack);
    let latest = -1;
    dialog.addEventListener("keydown", (event) => {
      const found = read(typed(event, tiles));
      if (!found) return;
      if (found.replaces) toggle(latest);
      latest = pick(found.letter);
      confirm.focus();
    });
    return [
      h(
        "p",
        { class: "soft" },
        `Tap or type the tiles to give up. This uses your turn. The bag has ${plural(bag, "tile")}.`,
      ),
      h("div", { class: "tile-choices one-line" }, choices),
      buttons,
    ];
  });
