// Playing a match while costing the page next to nothing, for timing it. Playwright's own waits
// and presses run in the page, some of them in every frame.
import { findMove } from "./table.js";

/** Waits until the Board has shown `count` actions and needs the player, and returns its phase. */
function needed(page, count, phases = ["turn", "result", "over"]) {
  const wait = ([least, wanted]) =>
    new Promise((resolve) => {
      const board = document.querySelector(".dm");
      const look = () => {
        if (board.dataset.seq < least || !wanted.includes(board.dataset.phase)) return;
        observer.disconnect();
        resolve(board.dataset.phase);
      };
      const observer = new MutationObserver(look);
      observer.observe(board, { attributes: true });
      look();
    });
  return page.evaluate(wait, [count, phases]);
}

/** Taps a control with a finger, once it has come to rest and no shield covers it. */
async function tap(page, selector) {
  const { x, y } = await page.evaluate(async (wanted) => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const control = document.querySelector(wanted);
    const movesIt = ({ effect }) =>
      effect.target.contains(control) && effect.getTiming().iterations < Infinity;
    await Promise.allSettled(document.getAnimations().filter(movesIt).map((it) => it.finished));
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    while (document.elementFromPoint(x, y).matches(".dm-shield")) await new Promise((later) => setTimeout(later, 100));
    return { x, y };
  }, selector);
  await page.touchscreen.tap(x, y);
}

/** Plays until the match is over. */
export async function playMatchLightly(page) {
  let phase = await needed(page, 0);
  while (phase !== "over") {
    if (phase === "result") {
      await tap(page, ".dm-sheet [data-primary]");
      await needed(page, 0, ["turn", "waiting"]);
      phase = await needed(page, 0);
    } else {
      const before = await page.evaluate(() => Number(document.querySelector(".dm").dataset.seq));
      for (const selector of await findMove(page)) await tap(page, selector);
      phase = await needed(page, before + 1);
    }
  }
}
