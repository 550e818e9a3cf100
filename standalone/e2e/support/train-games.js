// Helpers that set up and play Mexican Train and Chicken Foot, using only what a player can see.
import { byClickEvent, movesShown, nextHand, waitForMoveAfter, waitForPhase } from "./table.js";

export const radio = (page, group, name) => page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });

/** Chooses `value` for the house rule that has this `label`, in whichever folded group it is. */
export async function setHouseRule(page, label, value) {
  const rule = page.locator(`select[aria-label="${label}"]`);
  if (!(await rule.isVisible())) await page.locator("details", { has: rule }).locator("summary").click();
  await rule.selectOption({ label: value });
}

/** Opens a game's screen from the start screen, in English, and sets its table. `people` names seats by their numbers. */
export async function setTrainTable(page, style, { seats, hands, level, people = {} }) {
  await page.click(`.start-card[href="#/style/${style}"]`);
  if (seats) await radio(page, "Players", String(seats)).check();
  if (hands) await setHouseRule(page, "Hands", String(hands));
  if (level) await radio(page, "The bots", level).check();
  if (Object.keys(people).length > 0) await page.getByText("Pass the phone").click();
  for (const [number, name] of Object.entries(people)) {
    await page.getByRole("switch", { name: `Player ${number} is a person` }).check();
    await page.getByLabel(`Name of player ${number}`).fill(name);
  }
}

/** Sets a table as `setTrainTable` does, and deals. */
export async function startTrainGame(page, style, table) {
  await setTrainTable(page, style, table);
  await page.click(".pinned .primary");
  await waitForPhase(page, "turn", "hand-over");
}

/** The tiles in the rack, in order, and how many moves have been shown. */
export async function trainPosition(page) {
  const rack = await page.locator(".dm-held").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
  return { rack, moves: await movesShown(page) };
}

/** Waits for the player's turn, and lays a tile that the hints show to fit, or else draws or passes. */
export async function playTrainTurn(page) {
  await waitForPhase(page, "turn");
  const before = await movesShown(page);
  if (await page.locator('.dm-held[data-fits="true"]').count()) {
    await byClickEvent(page, '.dm-held[data-fits="true"]');
    // A tile that fits only one end is laid by that tap.
    await page.waitForFunction((seq) => {
      const end = document.querySelector('.dm-end[data-state="fits"]');
      end?.click();
      return end ?? document.querySelector(".dm").dataset.seq > seq;
    }, before);
  } else {
    await byClickEvent(page, ".dm-bar button");
  }
  await waitForMoveAfter(page, before);
}

/** Plays for everybody at this phone until a hand's result is showing. Returns "over" if that ended the match. */
export async function playTrainHand(page) {
  for (;;) {
    const phase = await waitForPhase(page, "turn", "hand-over", "result", "over");
    if (phase === "result" || phase === "over") return phase;
    if (phase === "hand-over") await byClickEvent(page, ".dm-cover button");
    await playTrainTurn(page);
  }
}

/** Plays a match with one person to its end. */
export async function playTrainMatch(page) {
  while ((await playTrainHand(page)) !== "over") await nextHand(page);
}
