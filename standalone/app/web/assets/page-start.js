// Starts the page's program, and has the service worker keep the app for offline play.

import "./paper-picture.js";

// The server has said something that this release cannot read. All that matters is saved, so the
// page may reload; it does so only for another release, or it would reload for ever.
addEventListener("dominoes-outdated", async () => {
  const response = await fetch("./", { cache: "no-cache" }).catch(() => undefined);
  const latest = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const { worker } = latest.documentElement.dataset;
  if (worker && worker !== document.documentElement.dataset.worker) location.reload();
});

// A phone whose screen locks drops its connection, and its player would count as away.
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
function keepAwakeAtATable() {
  wakeLock?.then((held) => held?.release());
  const isWanted = document.querySelector(".table-screen, .room-table, .score-paper") && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
addEventListener("dominoes-table", () => setTimeout(keepAwakeAtATable));
document.addEventListener("visibilitychange", keepAwakeAtATable);

if (document.getElementById("too-old")?.hidden) {
  try {
    const wasm = fetch(new URL("page_bg.wasm", import.meta.url));
    const { default: start, launch } = await import("./page.js");
    await start({ module_or_path: wasm });
    launch();
    document.getElementById("splash")?.remove();
  } catch (error) {
    document.getElementById("failed")?.removeAttribute("hidden");
    throw error;
  }
}

// Browsers offer service workers only over HTTPS and on localhost; elsewhere the game plays online.
navigator.serviceWorker?.register("service-worker.js").catch(console.warn);

// The page may have fetched its language before there was a service worker to see it.
new PerformanceObserver(async (fetched) => {
  const optional = fetched.getEntries().filter(({ name }) => name.includes("/optional/"));
  for (const { name } of optional) (await navigator.serviceWorker?.ready)?.active?.postMessage(name);
}).observe({ type: "resource", buffered: true });
