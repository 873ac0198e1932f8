/** Downloading all that the server holds on the player. */

import { Problem, send } from "../api/http.js";
import { card, download, h } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { icon } from "../ui/icons.js";

const LAST_LINE = "\n}\n";

/** @param {string} id */
export function dataCard(id) {
  const { problem, run } = attempts();
  async function save() {
    const response = await send("GET", "/me/data", { patient: true });
    const file = await response.blob().catch(() => new Blob());
    if ((await file.slice(-LAST_LINE.length).text()) !== LAST_LINE)
      throw new Problem("The download was cut short. Try again.");
    download(file, `tripleword-${id}.json`);
  }
  return card(
    "Your data",
    h(
      "p",
      { class: "soft" },
      "One file with your games, your messages and all else that is stored about you.",
    ),
    h(
      "div",
      {},
      button([icon("download"), "Download my data"], () => run(save)),
    ),
    problem,
  );
}
