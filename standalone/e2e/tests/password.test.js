// A server with a password. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { LOST_CONNECTION, button, joinTable } from "../support/rooms.js";
import { indexedDbEntries } from "../support/saves.js";
import { look } from "../support/screen-checks.js";

const PASSWORD = "capicúa-de-abuela";
test.use({ serverFlags: `--beat-ms 0 --password ${PASSWORD}` });

for (const [name, device] of Object.entries({ phone: SMALL_PHONE, laptop: LAPTOP })) {
  test(`on a ${name}, opening a table asks for the password, and an invitation does not`, async ({ app }) => {
    const south = await app.open({ ...device, url: `${app.server.url}#/friends`, expectedErrors: LOST_CONNECTION });
    const field = south.getByLabel("The server's password");
    await south.getByLabel("Your name").fill("South");
    assert.equal(await field.count(), 0);
    await button(south, "Open a table").click();
    await field.and(south.locator(":focus")).waitFor();
    assert.equal(await south.getByRole("alert").count(), 0);
    await look(south, `password-${name}`);

    await field.fill("a guess");
    await field.press("Enter");
    await expect(south.getByRole("alert").getByText("That is not the password")).toBeInViewport({ ratio: 1 });
    await look(south, `wrong-password-${name}`);
    await field.fill(`${PASSWORD} `);
    await button(south, "Open a table").click();
    const code = await south.locator(".room-code").textContent();
    const kept = JSON.stringify([await indexedDbEntries(south), await south.evaluate(() => ({ ...localStorage })), await south.content()]);
    assert.ok(!kept.includes(PASSWORD));

    const east = await joinTable(app, code, "East", "Sit down");
    await south.getByText("East").waitFor();
    await button(south, "Add bots and deal").click();
    await east.locator(".dm-held").first().waitFor();
  });
}
