import start from "./page.js";

try {
  await start();
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  throw error;
}

// Browsers offer service workers only over HTTPS and on localhost; elsewhere the game plays online.
if ("serviceWorker" in navigator) {
  const { serviceWorker } = navigator;
  serviceWorker.register("service-worker.js").catch(console.warn);
  // The first load stays small: the rest is fetched once the game has begun.
  const keepTheRest = async () => (await serviceWorker.ready).active?.postMessage("keep the rest");
  addEventListener("dominoes-played", keepTheRest, { once: true });
}
