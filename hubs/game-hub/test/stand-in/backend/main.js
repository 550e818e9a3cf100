// Starts the stand-in on loopback and prints its address. SEED seeds its rng and its deals, SITE is the
// built page and DATABASE its SQLite file. Its timers run CLOCK_SPEED times as fast. GAME is
// the id of its one game.
import serveStatic from "@fastify/static";
import * as dominoes from "game-hub-dominoes/module";
import * as trains from "game-hub-dominoes/trains/module";
import { seeded } from "../../support/seeded.js";
import { createApp } from "./app.js";
import { openDatabase } from "./database.js";

const { SEED, SITE, DATABASE, CLOCK_SPEED = 1, GAME = "dominoes" } = process.env;
const rng = SEED ? seeded(Number(SEED)) : Math.random;
const entry = { dominoes, trains }[GAME];
const module = SEED ? entry.createModule({ reproducible: true }) : entry.default;
const app = await createApp(module, rng, openDatabase(DATABASE));
if (SITE) app.register(serveStatic, { root: SITE });
const url = await app.listen({ host: "127.0.0.1", port: 0 });
// The timers are sped up only now, or Fastify's own start would time out.
const setRealTimeout = setTimeout;
globalThis.setTimeout = (due, millis = 0, ...rest) =>
  setRealTimeout(due, millis / CLOCK_SPEED, ...rest);
console.log(url);
