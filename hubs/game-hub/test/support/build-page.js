// Makes a production build of the stand-in's page, once for all the browser tests.
import { resolve } from "node:path";
import { build } from "vite";

export const PAGE = { root: "stand-in/page", configFile: false, logLevel: "warn" };
export const SITE = resolve("site");

export default async function buildPage() {
  await build({ ...PAGE, build: { outDir: SITE, emptyOutDir: true } });
  // The build has set this variable, which would make the workers' dev server a production one.
  delete process.env.NODE_ENV;
}
