// Keeps a copy of one release's page, which is used only when the tavern doesn't answer.

/** `listRelease` in vite.config.ts writes it in. */
declare const RELEASE: { name: string; files: string[] };

/** A laptop that is asleep refuses nothing: it is only silent. */
const PATIENCE_MS = 3000;
/** Without it, a free ngrok tunnel may answer with its warning page. */
const HEADERS = { "ngrok-skip-browser-warning": "1" };

/** The tavern has shown a newer page than the copy, so however slow it is, it is waited for. */
let outdated = false;

export function keepPageAtHand(worker: ServiceWorkerGlobalScope): void {
  const root = worker.registration.scope;
  // Two taverns may share a host under different paths.
  const family = `page ${root} `;
  const cacheName = family + RELEASE.name;
  const files = new Set(RELEASE.files.map((file) => root + file));
  const copyOf = (url: string) => caches.match(url, { cacheName, ignoreVary: true });

  async function copyRelease() {
    const cache = await caches.open(cacheName);
    await cache.addAll([root, ...files].map((url) => new Request(url, { headers: HEADERS })));
    await worker.skipWaiting();
  }
  async function dropOtherReleases() {
    for (const name of await caches.keys())
      if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
    await worker.clients.claim();
  }

  worker.addEventListener("install", (event) => event.waitUntil(copyRelease()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || request.url.startsWith(`${root}api/`)) return;
    if (request.mode === "navigate") event.respondWith(openPage(request, root, copyOf(root)));
    else if (files.has(request.url))
      event.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
  });
}

async function openPage(request: Request, root: string, kept: Promise<Response | undefined>) {
  const asked = fetch(request);
  const copy = await kept;
  if (!copy) return asked;
  const page = await copy.text();
  const answered = asked
    .then(async (response) => {
      if (isProxysExcuse(response)) return undefined;
      const build = buildOf(await response.clone().text());
      if (build) outdated = build !== buildOf(page);
      return response;
    })
    .catch(() => undefined);
  const silence = new Promise<undefined>((done) => outdated || setTimeout(done, PATIENCE_MS));
  // The copy is of the front door, and here stands in for an address of any depth.
  const rooted = page.replace('<base href="./"', `<base href="${root}"`);
  return (await Promise.race([answered, silence])) ?? new Response(rooted, copy);
}

/** A proxy or a tunnel answers for a tavern that is away. */
function isProxysExcuse({ status, headers }: Response): boolean {
  return status >= 500 || (status === 404 && headers.has("ngrok-error-code"));
}

function buildOf(page: string): string | undefined {
  return /name="build" content="(\w+)"/.exec(page)?.[1];
}
