// Keeps the app for offline play. The host's build script fills in the two constants.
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
const PAGE = new URL("index.html", scope).href;

/** What every page needs, whichever program it runs. */
const SHARED = ASSETS.filter((path) => /\/snippets\/|(\.css|\.svg|page-start\.js)$/.test(path));

async function install() {
  const isUpdate = worker.registration.active !== null;
  const cache = await caches.open(CACHE);
  await cache.addAll(isUpdate ? ASSETS : SHARED);
  // These have no version in their path, so the browser's own cache may hold an older release's.
  const unversioned = ["./", "manifest.webmanifest"];
  await cache.addAll(unversioned.map((path) => new Request(path, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(ours.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} prefix How the names of the files to keep begin: "" keeps them all. */
async function keep(prefix) {
  const cache = await caches.open(CACHE);
  for (const path of ASSETS.filter((asset) => asset.startsWith(`assets/${VERSION}/${prefix}`))) {
    if (!(await cache.match(path))) await cache.add(path);
  }
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const key = address === PAGE ? scope : address;
  const kept =
    (await caches.match(key, { ignoreVary: true, cacheName: CACHE })) ??
    (await caches.match(key, { ignoreVary: true }));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(console.warn)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && !url.startsWith(`${scope}api/`)) event.respondWith(respond(event.request));
});
