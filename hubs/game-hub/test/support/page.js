// A production build of the stand-in's page, served by the bundled backend, for one test file.
import { resolve } from "node:path";
import { after } from "node:test";
import { build } from "vite";
import { PAGE, address, launch, newPage } from "./browser.js";
import { startHub } from "./hub.js";

export async function servePage() {
  const SITE = resolve("site");
  await build({ ...PAGE, build: { outDir: SITE, emptyOutDir: true } });
  const [hub, browser] = await Promise.all([startHub({ SITE }), launch()]);
  after(() => Promise.all([hub.stop(), browser.close()]));

  async function open(t, id, viewer, options) {
    const page = await newPage(t, browser, options);
    await page.goto(address(hub.url, id, viewer));
    return page;
  }

  return { hub, browser, open };
}
