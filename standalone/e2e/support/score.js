// Helpers for the scorekeeper's papers.
import { button } from "./rooms.js";

/** Taps the buttons with these names, in turn. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

export const waitForAlert = (page, why) => page.getByRole("alert").getByText(why).waitFor();

/** Waits until the paper shows these totals. */
export async function assertTotals(page, totals) {
  const shown = (wanted) => [...document.querySelectorAll(".score-totals strong")].map((element) => element.textContent).join() === wanted;
  await page.waitForFunction(shown, totals.join());
}
