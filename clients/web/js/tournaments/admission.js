/** Who may enter a tournament and see it: the organiser's fields, and what an entrant is told and asked. */

import { get, Problem, post, request } from "../api/http.js";
import { withName } from "../lobby/sign-up.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { checkbox, field, form, select } from "../ui/forms.js";
import { dotted, plural } from "../ui/words.js";
import { hostingFields } from "./hosting.js";

/** @import { BotLimits, Tournament } from "../api/types" */

const ENTRIES = [
  { value: "open", label: "Open" },
  { value: "code", label: "By code" },
  { value: "invitation", label: "By invitation" },
];
const ADMITS = [
  { value: "anybody", label: "People and bots" },
  { value: "people", label: "People only" },
  { value: "bots", label: "Bots only" },
  { value: "hosted", label: "Hosted bots only" },
];
const VISIBILITIES = [
  { value: "public", label: "Public", about: "It is listed, and anybody can watch." },
  { value: "unlisted", label: "Unlisted", about: "Anybody who has its link can watch." },
  { value: "private", label: "Private", about: "Only entrants, and those whom you invite, can watch." },
];

/** @param {{enabled: boolean, limits: BotLimits}} host @param {Tournament} [old] */
export function admissionFields(host, old) {
  const entry = select(ENTRIES, old?.entry, { name: "entry" });
  const hosting = hostingFields(old?.hosting ?? host.limits, Boolean(old?.mirrored));
  const offered = ADMITS.filter(({ value }) => value !== "hosted" || host.enabled || old?.admits === value);
  const admits = select(offered, old?.admits, { name: "admits" });
  const visibility = select(VISIBILITIES, old?.visibility, { name: "visibility" });
  const most = h("input", {
    name: "max_per_account",
    type: "number",
    min: 1,
    placeholder: "No limit",
    value: old?.max_per_account,
  });
  const fullQuota = checkbox("Let strangers use more than half of my quota", old?.full_quota);
  const about = h("p", { class: "soft" });
  function reflect() {
    entry.options[0].disabled = visibility.value === "private";
    if (entry.selectedOptions[0].disabled) entry.value = "code";
    about.textContent = VISIBILITIES[visibility.selectedIndex].about;
    hosting.element.hidden = admits.value !== "hosted";
    fullQuota.element.hidden = entry.value !== "open";
  }
  for (const control of [entry, admits, visibility]) control.addEventListener("change", reflect);
  reflect();
  return {
    elements: [
      h("div", { class: "fields" }, field("Entry", entry), field("Who may enter", admits)),
      hosting.element,
      h(
        "div",
        { class: "fields" },
        field("Visibility", visibility, about),
        field("Entrants per account", most),
      ),
      fullQuota.element,
    ],
    body: () => ({
      entry: entry.value,
      admits: admits.value,
      visibility: visibility.value,
      max_per_account: most.valueAsNumber || null,
      full_quota: fullQuota.input.checked,
      ...(admits.value === "hosted" && hosting.body()),
    }),
  };
}

/** @param {Tournament} tournament */
export const describeAdmission = ({ entry, admits, visibility, max_per_account, allow_analysis }) =>
  dotted(
    visibility !== "public" && VISIBILITIES.find(({ value }) => value === visibility)?.label,
    entry !== "open" && `Entry by ${entry}`,
    admits !== "anybody" && ADMITS.find(({ value }) => value === admits)?.label,
    max_per_account !== null && `${plural(max_per_account, "entrant")} per account`,
    !allow_analysis && "No analysis or word search during games",
  );

/** @param {Tournament} tournament */
export const admitsPeople = ({ admits }) => admits === "anybody" || admits === "people";

/** It travels in the fragment, which browsers do not send to servers or their logs. */
const codeInLink = () => new URLSearchParams(location.hash.slice(1)).get("code") ?? undefined;

/** @param {Tournament} tournament */
export const entryLink = ({ id, code }) =>
  `${location.origin}/tournaments/${id}${code ? `#code=${code}` : ""}`;

/**
 * `visible` is false for a private tournament that only the code in the link has shown.
 * @param {string} path @param {AbortSignal} signal @returns {Promise<{tournament: Tournament, visible: boolean}>}
 */
export async function loadTournament(path, signal) {
  try {
    return { tournament: await get(path, {}, signal), visible: true };
  } catch (error) {
    const code = codeInLink();
    if (!(error instanceof Problem && error.status === 404 && code)) throw error;
    return {
      tournament: await request("POST", `${path}/code-checks`, { body: { code }, signal }),
      visible: false,
    };
  }
}

/**
 * Enters, and asks for the code if one is needed that the link does not have.
 * @param {string} path @param {(latest: Tournament) => unknown} entered @param {object} [body]
 */
export function enterTournament(path, entered, body = {}) {
  /** @param {string | undefined} code */
  const send = (code) => post(`${path}/entrants`, { ...body, code });
  /** @param {unknown} error */
  function askForCode(error) {
    if (!(error instanceof Problem && error.code === "wrong_code")) throw error;
    const code = h("input", { name: "code", required: true, autofocus: true, autocomplete: "off" });
    return ask("Enter with a code", (answer) => [
      form("Enter", async () => answer(await send(code.value)), field("The organiser’s code", code)),
    ]);
  }
  return withName("Enter", async () => {
    const latest = await send(codeInLink()).catch(askForCode);
    if (latest) await entered(latest);
  });
}
