// Takes the pictures in docs/img, and draws the home-screen icons from icon.svg.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LAPTOP, PHONE, TIMEOUT_MS, launch } from "../support/browser.js";
import { instantPlay, startStyle } from "../support/saves.js";
import { serveRelease } from "../support/server.js";
import { nextHand, playHand, playMatch, playTurn, position, waitForPhase } from "../support/table.js";
import { playTrainTurn, startTrainGame } from "../support/train-games.js";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const [server, browser] = await Promise.all([serveRelease(), launch()]);

async function open(device, seed) {
  const context = await browser.newContext({ ...device, locale: "en-US", reducedMotion: "reduce" });
  context.setDefaultTimeout(TIMEOUT_MS);
  await instantPlay({ seed })(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await page.locator("h1").waitFor();
  return page;
}

const saveScreenshot = (page, name) =>
  page.screenshot({ path: inRepository(`docs/img/${name}.jpg`), quality: 85 });

/** Plays one hand, so that a score is showing, and goes on until at least `tiles` tiles are laid. */
async function playUntil(page, tiles) {
  await playHand(page);
  for (;;) {
    if ((await waitForPhase(page, "turn", "result")) === "result") await nextHand(page);
    else if ((await position(page)).line.length < tiles) await playTurn(page);
    else return;
  }
}

async function drawIcons() {
  const icon = readFileSync(inRepository("standalone/app/web/assets/icon.svg"), "utf8");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${icon}`);
    await page.screenshot({ path: inRepository(`standalone/app/web/assets/icon-${size}.png`) });
  }
}

try {
  await drawIcons();
  const phone = await open({ ...PHONE, deviceScaleFactor: 2 }, 3);
  await saveScreenshot(phone, "start");
  await startStyle(phone, "dominican", { level: "Easy" });
  await playUntil(phone, 17);
  await saveScreenshot(phone, "phone");

  await playMatch(phone);
  await saveScreenshot(phone, "result");
  await phone.getByRole("link", { name: "Review" }).click();
  await phone.getByText("The best move in").waitFor();
  await saveScreenshot(phone, "review");

  const laptop = await open(LAPTOP, 7);
  await startStyle(laptop, "all-fives", { level: "Easy" });
  await playUntil(laptop, 13);
  await saveScreenshot(laptop, "laptop");

  const trains = await open({ ...PHONE, deviceScaleFactor: 2 }, 3);
  await startTrainGame(trains, "mexican-train", { seats: 4, level: "Easy" });
  for (let turn = 0; turn < 6; turn += 1) await playTrainTurn(trains);
  await waitForPhase(trains, "turn");
  await saveScreenshot(trains, "trains");
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
