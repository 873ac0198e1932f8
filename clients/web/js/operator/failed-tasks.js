/** The tasks that failed every attempt, to be retried or discarded. */

import { request } from "../api/http.js";
import { entry, listing } from "../lobby/game-list.js";
import { confirm } from "../ui/dialog.js";
import { card, h, set } from "../ui/dom.js";
import { attempts, button } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { ago, dotted } from "../ui/words.js";

/** @param {string} token @param {AbortSignal} signal */
export async function failedTasksCard(token, signal) {
  const { problem, run } = attempts();
  /** @param {string} name */
  const path = (name) => `/failed-tasks/${encodeURIComponent(name)}`;

  /** @param {string} name */
  async function retry(name) {
    await request("POST", `${path(name)}/retry`, { token });
    announce(`${name} is back in its queue.`);
    await refresh();
  }
  /** @param {string} name */
  async function discard(name) {
    if (!(await confirm("Discard this task?", `The work of ${name} is left undone.`, "Discard"))) return;
    await request("DELETE", path(name), { token });
    await refresh();
  }
  /** @param {{name: string, error: string, failed_at: string}} task @returns {HTMLElement} */
  const line = ({ name, error, failed_at }) =>
    entry(
      null,
      name,
      dotted(ago(failed_at), error),
      h(
        "div",
        { class: "stack" },
        set(
          button("Retry", () => run(() => retry(name))),
          { "data-key": `retry ${name}` },
        ),
        set(
          button("Discard", () => run(() => discard(name)), "danger"),
          { "data-key": `discard ${name}` },
        ),
      ),
    );
  /** @param {Parameters<typeof line>[0][]} tasks */
  const draw = (tasks) => listing(tasks.map(line), "No task has failed.");
  const { element, refresh } = await paged("/failed-tasks", {}, 10, draw, signal, token);
  return card("Failed tasks", problem, element);
}
