// Shows a table's call to a turn, and leads from a tap on it to the seat.

/** The protocol's `TurnCall`. */
interface TurnCall {
  room: string;
  url: string;
  title: string;
  body: string;
}

export function answerCalls(worker: ServiceWorkerGlobalScope): void {
  const root = worker.registration.scope;

  async function show({ room, url, title, body }: TurnCall) {
    // The page leaves the title there in the player's language: see features/slow/push.ts.
    const translated = await caches.match(`${root}call-title`, { cacheName: "calls" });
    const options = {
      body,
      icon: `${root}icon-192.png`,
      data: root + url,
      // It takes the place of the table's last call, and rings all the same.
      tag: room,
      renotify: true,
    };
    await worker.registration.showNotification((await translated?.text()) ?? title, options);
  }
  async function goTo(table: string) {
    const pages = await worker.clients.matchAll({ type: "window" });
    const open = pages.find((page) => page.url === table);
    await (open ? open.focus() : worker.clients.openWindow(table));
  }

  worker.addEventListener("push", (event) => event.waitUntil(show(event.data!.json() as TurnCall)));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(goTo(event.notification.data as string));
  });
}
