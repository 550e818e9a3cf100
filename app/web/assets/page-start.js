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
  await navigator.serviceWorker.register("service-worker.js").catch(console.warn);
}
