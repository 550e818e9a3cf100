// A review at a table with friends: its reader has the chat, and is called back. SHOTS=DIR saves pictures.
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { assertUncovered, button, concede, joinTable, openTable, say } from "../support/rooms.js";
import { look } from "../support/screen-checks.js";
import { playTurn, waitForPhase } from "../support/table.js";

/** Returns the pages of South, East and a watcher, after a match in which both players moved. */
async function afterAMatch(app, device) {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down", device);
  const aunt = await joinTable(app, code, "Aunt", "Watch");
  await south.getByText("Watching: Aunt").waitFor();
  await button(south, "Add bots and deal").click();
  await Promise.all([south, east].map((page) => playTurn(page).then(() => playTurn(page))));
  await concede(south);
  return { south, east, aunt };
}

async function review(page) {
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("You are still at the table.").waitFor();
}

test("on a laptop, a review at a table has the whole rack in the window", async ({ app }) => {
  const { east } = await afterAMatch(app, { viewport: { width: 1366, height: 768 } });
  await review(east);
  await expect(east.locator(".review-table")).toBeInViewport({ ratio: 1 });
  await look(east, "review-laptop");
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  test(`at ${width}x${height}, a review and its Try it again have the chat and the call back`, async ({ app }) => {
    const { south, east, aunt } = await afterAMatch(app, { viewport: { width, height } });
    for (const page of [east, aunt]) await review(page);
    await look(east, `review-${width}`);
    await say(east, "Let me see");
    await south.getByText(/East.: Let me see/).waitFor();

    await button(east, "Try it again").click();
    await waitForPhase(east, "turn");
    await look(east, `practice-${width}`);
    await Promise.all([assertUncovered(east, "Come back"), say(south, "Come back")]);
    await say(east, "One moment");
    await playTurn(east);

    await button(south, "Deal").click();
    await assertUncovered(east, "Your match is on: back to the table");
    await look(east, `practice-called-${width}`);
    await assertUncovered(aunt, "The next match is on: go and watch");
    await look(aunt, "review-called");
    await east.getByRole("link", { name: /back to the table/ }).click();
    await east.locator(".review-practice").waitFor({ state: "detached" });
    await Promise.all([playTurn(south), playTurn(east)]);
  });
}
