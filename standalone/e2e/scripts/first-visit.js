// Times a first visit on a slow network and a slow phone: the visitor taps Play as soon as it is drawn.
// It measures each `dominoes` binary that is named, of any release, or else the release build. Exits
// with 1 if the first of them takes over 1.5 s to draw the start screen. Run it on a quiet machine.
import { resolve } from "node:path";
import { PHONE, TIMEOUT_MS, launch } from "../support/browser.js";
import { seedRandomness } from "../support/saves.js";
import { RELEASE_BINARY, serve } from "../support/server.js";

// npm runs a script in its package's directory, and says where it was called from.
const givenBinaries = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const BINARIES = givenBinaries.length > 0 ? givenBinaries : [RELEASE_BINARY];
const VISITS = Number(process.env.VISITS ?? 5);
/** English is in the app, and any other language is one more download. */
const LOCALES = ["en-US", "es-DO"];
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const SLOWDOWN = 4;
const TARGET_MS = 1500;
/** Every visit is dealt the same tiles, so the same bots move before the player. */
const SEED = 1;

/** Records when each stage was first on the screen, in milliseconds since the visit began. */
function watchScreen() {
  window.moments = {};
  // The browser reports when the frame with a marked element's text was presented.
  const painted = (list) => list.getEntries().forEach(({ renderTime }) => (window.moments.startScreen ??= renderTime));
  new PerformanceObserver(painted).observe({ type: "element" });
  const record = (name, selector) => {
    if (name in window.moments || !document.querySelector(selector)) return;
    window.moments[name] = undefined;
    requestAnimationFrame(() => setTimeout(() => (window.moments[name] = performance.now())));
  };
  new MutationObserver(() => {
    document.querySelector(".start h1:not([elementtiming])")?.setAttribute("elementtiming", "start");
    record("table", ".dm");
    record("firstMove", '.dm[data-phase="turn"]');
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
}

async function visit(browser, url, locale) {
  const context = await browser.newContext({ ...PHONE, locale });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript(seedRandomness, SEED);
  await context.addInitScript(watchScreen);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const waitForMoment = (moment) => page.waitForFunction((name) => window.moments?.[name], moment, { polling: 50 });

  await page.goto(url, { waitUntil: "commit" });
  await waitForMoment("startScreen");
  const { x, y, width, height } = await page.evaluate(() => document.querySelector(".start-play").getBoundingClientRect().toJSON());
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await waitForMoment("firstMove");
  const moments = await page.evaluate(() => window.moments);
  await context.close();
  return moments;
}

async function measure(browser, binary) {
  const server = await serve(binary);
  const rows = [];
  for (const locale of LOCALES) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, server.url, locale));
    const sorted = (moment) => visits.map((moments) => Math.round(moments[moment])).sort((one, other) => one - other);
    const median = (moment) => sorted(moment)[Math.floor(VISITS / 2)];
    rows.push({
      binary,
      locale,
      "start screen": median("startScreen"),
      "at worst": sorted("startScreen").at(-1),
      table: median("table"),
      "first move": median("firstMove"),
    });
  }
  await server.stop();
  return rows;
}

const browser = await launch();
try {
  const results = [];
  for (const binary of BINARIES) results.push(await measure(browser, binary));
  console.log(`Medians of ${VISITS} visits, in milliseconds. The first move is when the player can make theirs.`);
  console.table(results.flat());
  process.exitCode = results[0].every((row) => row["start screen"] <= TARGET_MS) ? 0 : 1;
} finally {
  await browser.close();
}
