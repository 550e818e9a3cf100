// Starts the page's program, and has the service worker cache the app for offline play.

import "./paper-picture.js";
import { removePrerendered, swapInApp } from "./prerendered.js";
import { program } from "./program.js";
import "./wake-lock.js";

// The server has sent a message that this release cannot read. All that matters is saved, so the
// page may reload; it does so only for another release, or it would reload for ever.
addEventListener("dominoes-outdated", async () => {
  const response = await fetch("./", { cache: "no-cache" }).catch(() => undefined);
  const latest = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const { worker } = latest.documentElement.dataset;
  if (worker && worker !== document.documentElement.dataset.worker) location.reload();
});

/** Waits until the app has drawn a screen. Its style sheet comes before that. */
function firstScreen() {
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => main.querySelector(":scope > :not(style)") && resolve(observer.disconnect()));
    observer.observe(main, { childList: true });
  });
}

if (document.getElementById("too-old")?.hidden) {
  try {
    const launch = await program;
    const drawn = firstScreen();
    launch();
    await drawn;
    await swapInApp();
    document.getElementById("splash")?.remove();
  } catch (error) {
    removePrerendered();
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
