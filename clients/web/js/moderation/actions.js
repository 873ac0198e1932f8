/** A moderator's buttons. Each asks for a reason before it does anything. */

import { request, serverNow } from "../api/http.js";
import { operatorToken } from "../api/operator.js";
import { ask } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { button, field, form, select } from "../ui/forms.js";
import { duration } from "../ui/words.js";

/** @import { Options } from "../api/http.js" */
/** @import { Player } from "../api/types" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {() => unknown} Done called once it has been done */

const HOUR = 3600;
const DAY = 24 * HOUR;
const FOR_GOOD = "It cannot be undone.";

/** As the operator, if this tab has their token. @param {string} method @param {string} path @param {Options} [options] */
export const call = (method, path, options) => request(method, path, { ...options, token: operatorToken() });

/**
 * @typedef {object} Action
 * @property {string} verb
 * @property {string} title
 * @property {string} outcome
 * @property {(reason: string | undefined) => Promise<unknown>} act
 * @property {() => Child[]} [fields] above the reason
 * @property {boolean} [forLog] whether the reason is only a note, which may be left out
 */

/** @param {string} key tells it from the other buttons of its name @param {Action} action @param {Done} done @param {string} [style] */
export function actionButton(key, { verb, title, outcome, act, fields, forLog }, done, style) {
  async function open() {
    const reason = h("input", {
      name: "reason",
      required: !forLog,
      maxlength: 500,
      autocomplete: "off",
      autofocus: true,
    });
    const acted = await ask(title, (answer) => [
      form(
        verb,
        () => act(reason.value.trim() || undefined).then(() => answer(true)),
        h("p", {}, outcome),
        fields?.() ?? [],
        field(forLog ? "Note for the log (optional)" : "Reason, which they will see", reason),
      ),
    ]);
    if (acted) await done();
  }
  return set(button(verb, open, style), { "data-key": `${verb} ${key}` });
}

/** @param {number[]} lengths in seconds @param {string} longest @param {number} [chosen] */
const periods = (lengths, longest, chosen) =>
  select(
    [
      ...lengths.map((each) => ({ value: String(each), label: duration(each) })),
      { value: "", label: longest },
    ],
    String(chosen ?? ""),
  );

/** @param {number} seconds */
const fromNow = (seconds) => new Date(serverNow() + seconds * 1000).toISOString();

const SANCTIONS = {
  mute: ["Mute", "They can play, but not chat, change their name or organise a tournament."],
  suspension: [
    "Suspend",
    "They can finish the games that have begun, and do nothing new. They forfeit the tournament games that fall due meanwhile.",
  ],
};

/** @param {keyof typeof SANCTIONS} kind @param {Player} player @param {Done} done */
export function sanctionButton(kind, { id, name }, done) {
  const [verb, outcome] = SANCTIONS[kind];
  const length = periods([HOUR, DAY, 7 * DAY, 30 * DAY], "Until it is lifted", DAY);
  /** @type {Action["act"]} */
  const act = (reason) =>
    call("PUT", `/players/${id}/${kind}`, {
      body: { reason, until: length.value ? fromNow(Number(length.value)) : undefined },
    });
  return actionButton(
    id,
    { verb, title: `${verb} ${name}?`, outcome, act, fields: () => [field("For", length)] },
    done,
  );
}

/** @param {Player} player @param {Done} done */
export function renameButton({ id, name }, done) {
  const input = h("input", {
    name: "name",
    maxlength: 40,
    autocomplete: "off",
    placeholder: "Leave empty for a neutral one",
  });
  const action = {
    verb: "Replace name",
    title: `Replace the name ${name}?`,
    outcome: "It changes everywhere, in old games too, and they cannot take it again.",
    fields: () => [field("New name", input)],
    /** @type {Action["act"]} */
    act: (reason) =>
      call("PUT", `/players/${id}/name`, { body: { reason, name: input.value.trim() || undefined } }),
  };
  return actionButton(id, action, done);
}

/** @param {Player} player @param {Done} done */
export function voidButton({ id, name }, done) {
  const period = periods([DAY, 7 * DAY, 30 * DAY], "All time");
  const action = {
    verb: "Void rated games",
    title: `Void the rated games of ${name}?`,
    outcome: "The games no longer count for anybody, so those who lost get their points back.",
    fields: () => [field("From the last", period)],
    /** @type {Action["act"]} */
    act: (reason) =>
      call("POST", `/players/${id}/voidings`, {
        body: { reason, since: period.value ? fromNow(-period.value) : undefined },
      }),
  };
  return actionButton(id, action, done);
}

/** @param {"game" | "tournament"} kind @param {string} id @param {Done} done */
export function retitleButton(kind, id, done) {
  const input = h("input", {
    name: "title",
    required: true,
    maxlength: 40,
    autocomplete: "off",
    value: kind === "game" ? "A game" : "A tournament",
  });
  const action = {
    verb: "Replace title",
    title: `Replace this ${kind}’s title?`,
    outcome: "It changes everywhere.",
    fields: () => [field("New title", input)],
    /** @type {Action["act"]} */
    act: (reason) => call("PUT", `/${kind}s/${id}/title`, { body: { reason, title: input.value } }),
  };
  return actionButton(id, action, done);
}

const REMOVALS = {
  message: "It leaves the chat.",
  game: "It is deleted with its chat, even if it is being played. Ratings stay as they are.",
  tournament: "It is cancelled, and nobody can see it any more. Its finished games stay.",
};

/** @param {keyof typeof REMOVALS} kind @param {string} path @param {Done} done @param {string} [style] */
export function removeButton(kind, path, done, style = "danger") {
  const action = {
    verb: `Remove ${kind}`,
    title: `Remove this ${kind}?`,
    outcome: `${REMOVALS[kind]} ${FOR_GOOD}`,
    /** @type {Action["act"]} */
    act: (reason) => call("DELETE", path, { query: { reason } }),
  };
  return actionButton(path, action, done, style);
}
