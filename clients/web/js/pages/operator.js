/** /operator: the state of the server, for whoever has the operator's token. */

import { Problem, request } from "../api/http.js";
import { operatorToken, setOperatorToken } from "../api/operator.js";
import { heaviestAccountsCard } from "../operator/accounts.js";
import { failedTasksCard } from "../operator/failed-tasks.js";
import { healthCards, NO_ANSWER } from "../operator/health.js";
import { moderatorsCard } from "../operator/moderators.js";
import { reload } from "../router.js";
import { h } from "../ui/dom.js";
import { button, field, form } from "../ui/forms.js";
import { setTitle } from "../ui/notices.js";

/** @param {string} token */
async function isOperators(token) {
  if (!/^[ -~]+$/.test(token)) return false; // a header could not carry it
  try {
    return Boolean(await request("GET", "/status", { token }));
  } catch (error) {
    if (error instanceof Problem && [401, 403].includes(error.status)) return false;
    throw error instanceof Problem && error.outage ? new Problem(NO_ANSWER) : error;
  }
}

function tokenForm() {
  const input = h("input", { type: "password", required: true, autofocus: true, "data-secret": true });
  async function submit() {
    const token = input.value.trim();
    if (!(await isOperators(token))) throw new Problem("That is not this server’s operator token.");
    setOperatorToken(token);
    reload();
  }
  const where = "It is in the file operator-token, in the server’s data folder. Only this tab keeps it.";
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, "Operator"),
    form("Open", submit, field("Operator token", input, h("p", { class: "soft" }, where))),
  );
}

/** @type {import("../router.js").Page} */
export async function operatorPage({ signal, show }) {
  const token = operatorToken();
  setTitle("Operator");
  if (!token || !(await isOperators(token))) {
    setOperatorToken(null);
    return show(tokenForm());
  }
  const [health, failed, heaviest, moderators] = await Promise.all([
    healthCards(token, signal),
    failedTasksCard(token, signal),
    heaviestAccountsCard(token, signal),
    moderatorsCard(token, signal),
  ]);
  const forget = button("Forget the token", () => {
    setOperatorToken(null);
    reload();
  });
  show(
    h(
      "div",
      { class: "stack" },
      h("div", { class: "spread" }, h("h1", {}, "Operator"), forget),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, health, failed),
        h("div", { class: "stack" }, heaviest, moderators),
      ),
    ),
  );
}
