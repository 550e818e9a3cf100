// Helpers that play at the Board, using only what a player can see.

const board = (page) => page.locator(".dm");

/** Waits until the Board is in one of `phases` (turn, waiting, result, over), and returns which. */
export async function waitForPhase(page, ...phases) {
  const found = await page.waitForFunction((wanted) => {
    const phase = document.querySelector(".dm")?.dataset.phase;
    return wanted.includes(phase) && phase;
  }, phases);
  return found.jsonValue();
}

/** How many actions the Board has shown. */
export async function movesShown(page) {
  return Number(await board(page).getAttribute("data-seq"));
}

/** Waits until the Board has shown more than `count` actions. */
export function waitForMoveAfter(page, count) {
  return page.waitForFunction((seq) => document.querySelector(".dm")?.dataset.seq > seq, count);
}

/** The tiles in the rack and on the felt. */
export function position(page) {
  return page.evaluate(() => {
    const tiles = (selector) => [...document.querySelectorAll(selector)].map((element) => element.dataset.tile);
    return { rack: tiles(".dm-held"), line: tiles(".dm-laid") };
  });
}

/** A legal move, as selectors for the controls to press in order: a tile and an end, or a button. */
export function findMove(page) {
  return page.evaluate(() => {
    if (document.querySelector(".dm-bar button:enabled")) return [".dm-bar button:enabled"];
    const held = (tile) => `.dm-held[data-tile="${tile}"]`;
    const rack = [...document.querySelectorAll(".dm-held")].map((tile) => tile.dataset.tile);
    const lead = document.querySelector(".dm-lead");
    if (lead) return [held(lead.textContent.match(/\d-\d/)?.[0] ?? rack.at(-1)), ".dm-lead"];
    for (const tile of rack.reverse()) {
      for (const end of document.querySelectorAll(".dm-end")) {
        const [number] = end.getAttribute("aria-label").match(/\d/);
        if (tile.includes(number)) return [held(tile), `.dm-end[data-arm="${end.dataset.arm}"]`];
      }
    }
    throw new Error(`no move with ${rack}`);
  });
}

/** Taps a control once it is still. The page must have a touch screen. */
export const byTouch = (page, selector) => page.tap(selector);

/** Dispatches a click to a control, without waiting for the control to be still and uncovered. */
export const byClickEvent = (page, selector) => page.dispatchEvent(`${selector}:enabled`, "click");

/** Drags one element onto another with the mouse. */
export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

/** Waits for the player's turn and makes one move. */
export async function playTurn(page, press = byClickEvent) {
  await waitForPhase(page, "turn");
  const before = await movesShown(page);
  for (const selector of await findMove(page)) await press(page, selector);
  await waitForMoveAfter(page, before);
}

/** Plays until a hand's result is showing. Returns "over" if that ended the match. */
export async function playHand(page, press = byClickEvent) {
  for (;;) {
    const phase = await waitForPhase(page, "turn", "result", "over");
    if (phase !== "turn") return phase;
    await playTurn(page, press);
  }
}

/** Dismisses a hand's result. */
export async function nextHand(page, press = byClickEvent) {
  await press(page, ".dm-sheet [data-primary]");
  await waitForPhase(page, "turn", "waiting");
}

/** Plays until the match is over. */
export async function playMatch(page, press = byClickEvent) {
  while ((await playHand(page, press)) !== "over") await nextHand(page, press);
}
