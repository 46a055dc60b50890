/**
 * Served at /service-worker.js. Pages come from the network. Without one, a page that some cache
 * holds comes from there, and any other gets /offline. It stores nothing but that page's files.
 * It also shows the notifications that the server pushes.
 */

// TypeScript cannot load a worker's types beside the DOM's.
const worker = /** @type {any} */ (self);

const OFFLINE_PAGE = "/offline";
/** The worker's address names the static files' version and the language, so each has a cache. */
const CACHE = `offline-${location.search}`;
/**
 * Files whose addresses change with their content, so that a stored copy is never stale.
 * A pad that was stored by release 1.1.0 has its catalog under /i18n/.
 */
const VERSIONED = /^\/(static|i18n)\//;
/** How long to wait for a page of which there is a copy. */
const PATIENCE_MS = 3000;

async function storeOfflinePage() {
  const cache = await caches.open(CACHE);
  await cache.add(OFFLINE_PAGE);
  const markup = (await (await cache.match(OFFLINE_PAGE))?.text()) ?? "";
  const paths = [...markup.matchAll(/(?:href|src)="([^"#]+)/g)].map(([, path]) => path);
  await cache.addAll([...new Set(paths)].filter((path) => VERSIONED.test(path)));
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith("offline-") && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request | string} request */
function stored(request) {
  return caches.match(request, { ignoreVary: true }).catch(() => undefined);
}

/**
 * Navigation preload is left off: when that fails, Firefox shows its own error whatever this returns.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request).catch(() => null);
  const copy = await stored(request);
  if (!copy) return (await fresh) ?? (await stored(OFFLINE_PAGE)) ?? Response.error();
  const answer = await Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return answer && answer.status < 500 ? answer : copy;
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(storeOfflinePage()),
);
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (VERSIONED.test(new URL(request.url).pathname))
    event.respondWith(stored(request).then((copy) => copy ?? fetch(request)));
});

/**
 * Every push shows a notification: browsers end the subscription of a site that stays silent.
 * @param {{title: string, body: string, lang: string, url: string, icon: string, waiting: number}} message
 */
async function notify({ title, body, lang, url, icon, waiting }) {
  // Safari ignores the tag, by which other browsers replace a page's earlier notification.
  for (const earlier of await worker.registration.getNotifications().catch(() => []))
    if (earlier.data?.url === url) earlier.close();
  const options = { body, lang, icon, tag: url, renotify: true, data: { url } };
  await worker.registration.showNotification(title, options);
  await worker.navigator.setAppBadge?.(waiting).catch(() => {});
}

/**
 * iOS starts a closed app at its home page, whatever `openWindow` asks for. If that page is there
 * already it is sent on from here, and otherwise it finds the note (`followTap` in lib/push.js).
 * @param {string} path
 */
async function bringUp(path) {
  const note = new Response(JSON.stringify({ path, at: Date.now() }));
  const notes = await caches.open("tapped").catch(() => null);
  await notes?.put("/tapped", note).catch(() => {});
  /** @type {any[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const at = (/** @type {string} */ wanted) =>
    pages.find(({ url }) => new URL(url).pathname === wanted);
  const page = at(path) ?? at("/");
  // A page that is in view already would leave the note to mislead the next visit to the home page.
  if (at(path)) await notes?.delete("/tapped");
  try {
    // Safari refuses to focus an app that is still starting, so the way on does not wait for that.
    await Promise.all([page.focus(), at(path) ?? page.navigate(path)]);
  } catch {
    await worker.clients.openWindow(path);
  }
}

/** The server knows from the session whether this browser should be subscribed, and to what. */
async function subscribeAgain() {
  const route = "/api/v1/push/device";
  const { key, status, csrf_token } = await (await fetch(route)).json();
  if (status === "off") return;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await worker.registration.pushManager.subscribe(options);
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf_token };
  await fetch(route, { method: "PUT", headers, body: JSON.stringify(subscription) });
}

worker.addEventListener("push", (/** @type {any} */ event) =>
  event.waitUntil(notify(event.data.json())),
);
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { data, tag } = event.notification;
  event.notification.close();
  event.waitUntil(bringUp(data?.url ?? tag));
});
worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) =>
  event.waitUntil(subscribeAgain()),
);
