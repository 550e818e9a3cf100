// Plays a train game so that a test sees every move of every seat, without waiting for the pauses between them.
import { instantPlay } from "./saves.js";
import { setTrainTable } from "./train-games.js";

/** Talk and callouts fade in real time. Here they stay, so that they are always measured. */
const LASTING_TALK = ".dm .dm-bubble, .dm .dm-banner { animation: none !important }";

/** Deals at normal speed with the page's clock held, so that each move stays on the table until `nextMoment`. */
export async function dealMoveByMove(app, style, device, { seats, hands }) {
  const page = await app.open({ ...device, prepare: instantPlay({ seed: seats, board: { speed: "normal", everyPlay: true } }) });
  await setTrainTable(page, style, { seats, hands, level: "Easy" });
  await page.addStyleTag({ content: LASTING_TALK });
  await page.evaluate(() => window.clock.hold());
  await page.dispatchEvent(".pinned .primary", "click");
  await page.locator(".dm-held").first().waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return page;
}

/**
 * Runs in the page, and takes the table to its next moment: a move is shown, a tile is picked up, or a result comes or goes.
 * Returns that moment once it has been laid out.
 */
export async function nextMoment() {
  const find = (selector) => document.querySelector(selector);
  const moment = () => {
    const { seq, phase } = find(".dm").dataset;
    return `${seq}-${find('.dm-held[aria-pressed="true"]') ? "holding" : phase}`;
  };
  const feltSize = () => `${find(".dm-view").offsetWidth}x${find(".dm-view").offsetHeight}`;
  const before = moment();
  let size = feltSize();
  const pressed = {
    holding: find('.dm-end[data-state="fits"]'),
    turn: find('.dm-held[data-fits="true"]') ?? find(".dm-bar > button"),
    result: find(".dm-sheet [data-primary]"),
  }[before.split("-")[1]];
  pressed?.click();
  const isSent = () => find('.dm-held[data-sent="true"]');
  while (moment() === before || isSent()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!pressed) await window.clock.advance(200);
  }
  // A felt that has changed its size is measured in the next frame.
  while (size !== feltSize()) {
    size = feltSize();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }
  return moment();
}
