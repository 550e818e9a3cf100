// Prints the median width of a laid tile on a phone, over some seeded hands.
import { PHONE, TIMEOUT_MS, launch } from "../support/browser.js";
import { instantPlay, startStyle } from "../support/saves.js";
import { serveRelease } from "../support/server.js";
import { playHand } from "../support/table.js";

const SEEDS = 20;

const [server, browser] = await Promise.all([serveRelease(), launch()]);

/** Records a tile's width once for each length of the line that is drawn. */
function watchWidths() {
  window.widths = [];
  const record = () => {
    const line = document.querySelectorAll(".dm-laid");
    const { width, height } = line[0]?.getBoundingClientRect() ?? {};
    if (width) window.widths[line.length] = Math.min(width, height);
  };
  new MutationObserver(record).observe(document.body, { subtree: true, childList: true, attributes: true });
}

async function widthsInAHand(style, seed) {
  const context = await browser.newContext({ ...PHONE, locale: "en-US", reducedMotion: "reduce" });
  context.setDefaultTimeout(TIMEOUT_MS);
  await instantPlay({ seed })(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await page.evaluate(watchWidths);
  await startStyle(page, style);
  await playHand(page);
  const widths = await page.evaluate(() => window.widths.filter(Boolean));
  await context.close();
  return widths;
}

try {
  const results = [];
  for (const style of ["dominican", "all-fives", "cuban"]) {
    const widths = [];
    for (let seed = 1; seed <= SEEDS; seed++) widths.push(...(await widthsInAHand(style, seed)));
    widths.sort((one, other) => one - other);
    results.push({ style, tiles: widths.length, median: widths[widths.length >> 1].toFixed(1), least: widths[0].toFixed(1) });
  }
  console.table(results);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
