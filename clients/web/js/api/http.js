/** Requests to the API: the token, problems, safe retries and the server's clock. */

import { identity, setAside } from "./identity.js";
import { beginWrite, noteBuild } from "./upgrade.js";

const RETRY_DELAYS = [300, 1000, 2000, 4000];
// Longer than any wait that is asked for, so only a connection that died silently runs into it.
const TIMEOUT = 40_000;
const DOWNLOAD_TIMEOUT = 3_600_000;

/** A refusal, which `explain` words for a player. Status 0 means that nothing answered. */
export class Problem extends Error {
  /** In seconds. */
  retryAfter = 0;
  /** What was wrong with particular fields of the request. @type {{field: string, detail: string}[]} */
  errors = [];

  /** @param {string} detail @param {number} status @param {string} code */
  constructor(detail, status = 422, code = "invalid_request") {
    super(detail);
    this.status = status;
    this.code = code;
  }

  get outage() {
    return this.status === 0 || this.status >= 502;
  }
}

/** @param {Problem["errors"][number]} error @param {Record<string, string>} labels */
function aboutField({ field, detail }, labels) {
  const label = labels[field.match(/\w+(?=(\[\d+\])*$)/)?.[0] ?? field];
  if (!/^(Must|May) /.test(detail)) return label ? `${label}: ${detail}` : detail;
  return `${label ? `“${label}”` : "That"} m${detail.slice(1)}`;
}

/**
 * What to tell the player. Anything but a refusal or a cancelled request is a bug, and is thrown on.
 * @param {unknown} error @param {Record<string, string>} [labels] what a form calls the API's fields
 */
export function explain(error, labels = {}) {
  if (error instanceof Problem)
    return error.errors.map((each) => aboutField(each, labels)).join(" ") || error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  throw error;
}

let clockOffset = 0;

/** The time on the server, in milliseconds, however wrong this device's clock may be. */
export const serverNow = () => Date.now() + clockOffset;

/** `Date` is in whole seconds, so each reply only bounds the offset. @param {Response} response @param {number} sent */
function setClock(response, sent) {
  const date = Date.parse(response.headers.get("Date") ?? "");
  if (date) clockOffset = Math.min(Math.max(clockOffset, date - Date.now()), date + 1000 - sent);
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {object} [body] sent as JSON, unless it is a file
 * @property {AbortSignal} [signal]
 * @property {string} [token] in place of this browser's own
 * @property {string} [key] an idempotency key
 * @property {boolean} [patient] for a download, which may take many minutes
 */

/** @param {string} method @param {string} path @param {Options} [options] @returns {Promise<Response>} */
export async function send(method, path, options = {}) {
  const { query = {}, body, signal, key, token = identity()?.token } = options;
  const url = new URL(`/v1${path}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body)
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");

  // A browser has few connections. A tab that is hidden in mid-wait gives its own back, and `follow` goes on.
  // One that comes into view asks again too, so that the server knows that it is being looked at.
  const hidden = new AbortController();
  const hide = () => hidden.abort();
  if (query.wait && (!document.hidden || query.background))
    document.addEventListener("visibilitychange", hide);

  const sent = Date.now();
  const response = await fetch(url, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    // Through the cache, two tabs that wait on one address would queue behind each other.
    cache: "no-store",
    signal: AbortSignal.any([
      AbortSignal.timeout(options.patient ? DOWNLOAD_TIMEOUT : TIMEOUT),
      hidden.signal,
      ...(signal ? [signal] : []),
    ]),
  })
    .catch(() => (hidden.signal.aborted ? null : unreachable(signal)))
    .finally(() => document.removeEventListener("visibilitychange", hide));
  if (!response) return send(method, path, { ...options, query: { ...query, wait: 0 } });
  setClock(response, sent);
  noteBuild(response.headers.get("X-Web-Build"));
  if (response.ok) return response;

  const problem = await response.json().catch(() => ({}));
  if (response.status === 401 && token && !options.token) {
    setAside(token);
    if (method === "GET") return send(method, path, options);
  }
  // Why the service is down is for its operator, who has it in the log.
  const down = response.status >= 502 || !problem.detail;
  const detail = down ? "The server cannot answer just now. Try again in a moment." : problem.detail;
  throw Object.assign(new Problem(detail, response.status, problem.code ?? "unavailable"), {
    retryAfter: Number(response.headers.get("Retry-After")),
    errors: problem.errors ?? [],
  });
}

/** @param {AbortSignal} [signal] @returns {never} */
function unreachable(signal) {
  signal?.throwIfAborted();
  throw new Problem("The server cannot be reached. Try again in a moment.", 0, "unavailable");
}

/** @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>} */
export async function request(method, path, options = {}) {
  const written = method !== "GET" && beginWrite();
  try {
    const response = await send(method, path, options);
    const empty = response.status === 204 || response.headers.get("Content-Length") === "0";
    return empty ? null : await response.json().catch(() => unreachable(options.signal));
  } finally {
    if (written) written();
  }
}

/** @param {string} path @param {Options["query"]} [query] @param {AbortSignal} [signal] */
export const get = (path, query, signal) => request("GET", path, { query, signal });

/** The last POST that got no answer, and so may have taken effect. */
let unanswered = { what: "", key: "" };

/**
 * Repeats a POST through a short outage. Every try carries one key, so it takes effect once.
 * So does the player's own next try, after a long one.
 * @param {string} path @param {object} [body] @param {Options["query"]} [query]
 */
export async function post(path, body = {}, query = {}) {
  const what = JSON.stringify([path, query, body instanceof Blob ? Math.random() : body]);
  const key =
    what === unanswered.what ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered = { what: "", key: "" };
  for (let tries = 0; ; tries++) {
    try {
      return await request("POST", path, { body, query, key });
    } catch (error) {
      if (!(error instanceof Problem && error.outage)) throw error;
      if (tries === RETRY_DELAYS.length) {
        unanswered = { what, key };
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[tries]));
    }
  }
}
