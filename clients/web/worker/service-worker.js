/**
 * Shows pushes while no page is open, and says so when a page cannot be loaded.
 * It keeps no copy of the client, so it can never serve an old one.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * @typedef {object} Push
 * @property {string} type @property {string} title @property {string} body @property {string} tag
 * @property {string} at @property {string | null} game @property {number} awaiting
 */

const OFFLINE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No connection · Tripleword</title>
<style>
  :root { color-scheme: light dark; font: 100% / 1.45 system-ui, sans-serif; }
  body { background: light-dark(#f5f2eb, #15181b); color: light-dark(#23272a, #e8e6e1); }
  main { max-width: 24rem; margin: 25vh auto 0; padding: 0 16px; text-align: center; }
</style>
<main>
  <h1>No connection</h1>
  <p>The server cannot be reached. Any tiles that you laid are kept, and this page comes back by itself.</p>
</main>
<script>
  const retry = () => fetch(location.href, { method: "HEAD" }).then(({ status }) => status < 500 && location.reload(), () => {});
  addEventListener("online", retry);
  setInterval(retry, 3000);
</script>
</html>`;

const offline = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html" } });

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (
    request.mode !== "navigate" ||
    request.method !== "GET" ||
    new URL(request.url).pathname.startsWith("/v1/")
  )
    return;
  // A proxy answers 502 while the server behind it is down.
  event.respondWith(
    fetch(request).then((response) => (response.status === 502 ? offline() : response), offline),
  );
});

worker.addEventListener("push", (event) => {
  if (!event.data) return;
  /** @type {Push} */
  const { type, title, body, tag, at, game, awaiting } = event.data.json();
  const options = {
    body,
    tag,
    renotify: true, // or one that replaces another of its game makes no sound
    timestamp: Date.parse(at),
    icon: "/static/icons/192.png",
    badge: "/static/icons/badge.png",
    data: game ? `/games/${game}${type === "message" ? "#chat" : ""}` : "/",
  };
  event.waitUntil(
    Promise.allSettled([
      worker.registration.showNotification(title, options),
      navigator.setAppBadge?.(awaiting),
    ]),
  );
});

/** In a window that is already open, if there is one. @param {string} address */
async function open(address) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const path = address.split("#")[0];
  const page = pages.find(({ url }) => new URL(url).pathname === path) ?? pages[0];
  if (!page) return worker.clients.openWindow(address);
  await page.focus().catch(() => {});
  return page.navigate(address);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
