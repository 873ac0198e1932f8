// The service worker, which shows each push and opens its game.

self.addEventListener("push", (event) => {
  const { title, body, tag, game } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, data: game }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(`./#${event.notification.data ?? ""}`));
});
