// Caches the app for offline play. The server's build script fills in the two constants.
//
// A new release takes over at once but reloads nothing: an open page goes on with the code it has,
// whose files stay cached, and the next visit gets the new one.
const VERSION = "%VERSION%";
const ASSETS = "%ASSETS%".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, which may hold other apps, or this one under another path.
const PREFIX = `dominoes ${scope} `;
const CACHE = PREFIX + VERSION;
const RELEASES_KEPT = 3;
/** This app's page matches this in every release, and another app's does not. */
const PAGE_PATTERN = /data-worker="assets\/[^"]+\/worker-start\.js"/;
/** These files are not cached: the licences, and the icons that a browser fetches for itself when it installs the app. */
const NOT_FOR_PLAY = /\.(txt|png)$/;
/** These files are cached once they have been used, in this release or an earlier one. */
const OPTIONAL = /\/optional\/.+/;
/** How long a page waits for the network before the cached copy is shown. */
const NETWORK_TIMEOUT_MS = 2000;
/** How long another page must answer at this address before it counts as another app's. */
const REPLACED_AFTER_MS = 24 * 60 * 60 * 1000;
/** The cache's entry for when that page first answered. */
const OTHER_PAGE_SINCE = "other-page-since";
/** A page with one of these statuses asks the visitor to sign in or to pass a check, so it must be shown. */
const CHALLENGE_STATUSES = [401, 403];

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isOurPage = async (/** @type {Response} */ response) => PAGE_PATTERN.test(await response.clone().text());

async function install() {
  const cache = await caches.open(CACHE);
  const earlier = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = earlier.flat().map(({ url }) => url.match(OPTIONAL)?.[0]);
  const isWanted = (/** @type {string} */ path) => !OPTIONAL.test(path) || used.includes(path.match(OPTIONAL)?.[0]);
  await cache.addAll(ASSETS.filter((path) => !NOT_FOR_PLAY.test(path) && isWanted(path)));
  // The page and the manifest have no version in their path, so the browser's own cache may hold an older release's.
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await isOurPage(page))) throw new Error("another page answered in place of the app's");
  await cache.put("./", page);
  await cache.add(new Request("manifest.webmanifest", { cache: "no-cache" }));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Returns the newest cached copy of a file.
 * @param {string} address
 */
async function fromCache(address) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(address, { ignoreVary: true, cacheName });
    if (response) return response;
  }
}

/**
 * Removes this service worker and its caches for another app, once its page has answered for longer than a maintenance page would.
 * What the player has saved is not in the caches, and stays.
 * @param {boolean} isOurs Whether the page that has just answered is this app's.
 */
async function unregisterIfReplaced(isOurs) {
  const cache = await caches.open(CACHE);
  const since = await cache.match(OTHER_PAGE_SINCE);
  if (isOurs) {
    await cache.delete(OTHER_PAGE_SINCE);
  } else if (!since) {
    await cache.put(OTHER_PAGE_SINCE, new Response(String(Date.now())));
  } else if (Date.now() - (await since.json()) > REPLACED_AFTER_MS) {
    await worker.registration.unregister();
    await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  }
}

/**
 * Fetches the page that is at this address now. For an error it returns nothing, so that the cached copy is shown.
 * @param {Request} request
 */
async function fetchPage(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type === "opaqueredirect" || CHALLENGE_STATUSES.includes(response.status)) return response;
  if (!response.ok) return;
  await unregisterIfReplaced(await isOurPage(response));
  return response;
}

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const online = fetchPage(event.request).catch(() => undefined);
  event.waitUntil(online);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  return (await Promise.race([online, timeout])) ?? (await fromCache(scope)) ?? fetch(event.request);
}

/**
 * Caches this release's copy of an optional file that a page has used.
 * @param {string} address
 */
async function cacheOptionalFile(address) {
  const path = ASSETS.find((path) => path.match(OPTIONAL)?.[0] === address.match(OPTIONAL)?.[0]);
  const cache = await caches.open(CACHE);
  if (!path || !OPTIONAL.test(path) || (await cache.match(path, { ignoreVary: true }))) return;
  const response = await fetch(path);
  // A maintenance page may answer for every address.
  if (response.ok && !response.headers.get("content-type")?.startsWith("text/html")) await cache.put(path, response);
}

worker.addEventListener("message", (event) => event.waitUntil(cacheOptionalFile(event.data).catch(() => undefined)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(respondWithPage(event));
  } else if (address.startsWith(`${scope}assets/`)) {
    event.respondWith(fromCache(address).then((response) => response ?? fetch(request)));
  } else if (address === `${scope}manifest.webmanifest`) {
    const online = fetch(request).catch(() => Response.error());
    event.respondWith(online.then(async (response) => (response.ok ? response : ((await fromCache(address)) ?? response))));
  }
});
