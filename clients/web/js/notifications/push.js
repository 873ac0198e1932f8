/** This browser's subscription to Web Push. It is one player's, and ends when they stop playing here. */

import { explain, get, Problem, post, request } from "../api/http.js";
import { identity, identityChanges } from "../api/identity.js";
import { recall, remember } from "../ui/storage.js";

/** @typedef {{id: string, token: string, events: string[] | null}} Subscribed `events` is null for all */

const PATH = "/me/push-subscriptions";

/** It takes a secure address, and on an iPhone the installed app. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export const subscribed = () => recall("push", /** @type {Subscribed | null} */ (null));

/** @param {ArrayBuffer | null} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** The browser's own subscription, under the key that the server has now. */
async function browserSubscription() {
  const [{ key }, { pushManager }] = await Promise.all([get("/push-key"), navigator.serviceWorker.ready]);
  try {
    const held = await pushManager.getSubscription();
    if (held && base64url(held.options.applicationServerKey) === key) return held;
    await held?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new Problem("This browser could not set up notifications. In a private window it never can.");
  }
}

/** Call this straight from a tap, or the browser will not ask for permission. @param {string[] | null} events */
export async function subscribe(events) {
  if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted")
    throw new Problem("Notifications are blocked. Allow them in the browser’s settings for this site.");
  const token = identity()?.token;
  const { id } = await post(PATH, { ...(await browserSubscription()).toJSON(), events });
  remember("push", { id, token, events });
}

/** Either half is enough to stop the pushes, so this never fails. */
export async function unsubscribe() {
  const held = subscribed();
  if (!held) return;
  remember("push", null);
  await Promise.allSettled([
    request("DELETE", `${PATH}/${held.id}`, { token: held.token }),
    navigator.serviceWorker
      .getRegistration()
      .then(async (registration) => (await registration?.pushManager.getSubscription())?.unsubscribe()),
    withdrawNotifications(() => true),
  ]);
}

export const sendTest = () => post(`${PATH}/${subscribed()?.id}/tests`);

/** Takes those whose tags match off the device's screen. @param {(tag: string) => boolean} matches */
export async function withdrawNotifications(matches) {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const each of (await registration?.getNotifications()) ?? []) if (matches(each.tag)) each.close();
}

/** A browser may replace its subscription unasked, and the server drops one that it is told has gone. */
async function renew() {
  const held = subscribed();
  if (!held) return;
  if (Notification.permission !== "granted") return unsubscribe();
  const [own, { items }] = await Promise.all([browserSubscription(), get(PATH)]);
  if (items.some((/** @type {{endpoint: string}} */ { endpoint }) => endpoint === own.endpoint)) return;
  await own.unsubscribe();
  await subscribe(held.events);
}

export function keepSubscription() {
  const isMine = () => subscribed()?.token === identity()?.token;
  identityChanges.addEventListener("change", () => isMine() || unsubscribe());
  (isMine() ? renew() : unsubscribe()).catch(explain);
}
