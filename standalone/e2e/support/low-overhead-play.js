// Plays a match with almost no load on the page, so that the page can be timed. Playwright's own waits
// and presses run in the page, some of them in every frame.
import { findMove } from "./table.js";

/** Waits until the Board has shown `count` actions and needs the player, and returns its phase. */
function waitForInput(page, count, phases = ["turn", "result", "over"]) {
  const wait = ([least, wanted]) =>
    new Promise((resolve) => {
      const board = document.querySelector(".dm");
      const checkPhase = () => {
        if (board.dataset.seq < least || !wanted.includes(board.dataset.phase)) return;
        observer.disconnect();
        resolve(board.dataset.phase);
      };
      const observer = new MutationObserver(checkPhase);
      observer.observe(board, { attributes: true });
      checkPhase();
    });
  return page.evaluate(wait, [count, phases]);
}

/** Taps a control with a finger, once it has come to rest and no shield covers it. */
async function tap(page, selector) {
  const { x, y } = await page.evaluate(async (wanted) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const control = document.querySelector(wanted);
    const movesControl = ({ effect }) =>
      effect.target.contains(control) && effect.getTiming().iterations < Infinity;
    await Promise.allSettled(document.getAnimations().filter(movesControl).map((animation) => animation.finished));
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    while (document.elementFromPoint(x, y).matches(".dm-shield")) await new Promise((resolve) => setTimeout(resolve, 100));
    return { x, y };
  }, selector);
  await page.touchscreen.tap(x, y);
}

/** Plays until the match is over. */
export async function playMatchWithLowOverhead(page) {
  let phase = await waitForInput(page, 0);
  while (phase !== "over") {
    if (phase === "result") {
      await tap(page, ".dm-sheet [data-primary]");
      await waitForInput(page, 0, ["turn", "waiting"]);
      phase = await waitForInput(page, 0);
    } else {
      const before = await page.evaluate(() => Number(document.querySelector(".dm").dataset.seq));
      for (const selector of await findMove(page)) await tap(page, selector);
      phase = await waitForInput(page, before + 1);
    }
  }
}
