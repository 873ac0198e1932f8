/** What a tournament gives its hosted bots: the organiser's fields, and what authors are told. */

import { h } from "../ui/dom.js";
import { checkbox, field, select } from "../ui/forms.js";
import { dotted } from "../ui/words.js";

/** @import { BotLimits, Tournament } from "../api/types" */

const MILLION = 1_000_000;
const HELP = [
  { value: "words", label: "Words and scores" },
  { value: "moves", label: "Legal moves too" },
  { value: "engine", label: "The engine’s values too" },
];

/** @param {BotLimits} limits @param {boolean} mirrored */
export function hostingFields({ fuel, memory_mb, help }, mirrored) {
  const millions = h("input", {
    name: "fuel",
    type: "number",
    min: 10,
    max: 20_000,
    step: "any",
    value: fuel / MILLION,
  });
  const memory = h("input", { name: "memory_mb", type: "number", min: 32, max: 512, value: memory_mb });
  const given = select(HELP, help, { name: "help" });
  const twice = checkbox("Play each bag from both seats", mirrored);
  return {
    element: h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "fields" },
        field("Fuel a move, in millions", millions),
        field("Memory in MB", memory),
      ),
      field("Help from the host", given),
      twice.element,
    ),
    body: () => ({
      hosting: {
        fuel: Math.round(millions.valueAsNumber * MILLION) || fuel,
        memory_mb: memory.valueAsNumber || memory_mb,
        help: given.value,
      },
      mirrored: twice.input.checked,
    }),
  };
}

/** @param {Tournament} tournament */
export const describeHosting = ({ hosting, mirrored }) =>
  hosting &&
  dotted(
    `${(hosting.fuel / MILLION).toLocaleString()} million fuel a move`,
    `${hosting.memory_mb} MB`,
    `Help: ${HELP.find(({ value }) => value === hosting.help)
      ?.label.toLowerCase()
      .replace(/ too$/, "")}`,
    mirrored && "Each bag is played from both seats",
  );

export const howToSubmit = () =>
  h("p", {}, "To enter, ", h("a", { href: "/bots/mine" }, "upload a bot"), " and give it this page’s link.");
