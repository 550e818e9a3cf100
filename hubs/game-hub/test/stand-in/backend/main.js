// Starts the stand-in on loopback and prints its address. SEED seeds its rng; SITE is the built page.
// STORED, a JSON array of games, makes the start a restart.
import serveStatic from "@fastify/static";
import dominoes from "game-hub-dominoes/module";
import { seeded } from "../../support/seeded.js";
import { createApp } from "./app.js";

const { SEED, SITE, STORED = "[]" } = process.env;
const rng = SEED ? seeded(Number(SEED)) : Math.random;
const app = await createApp(dominoes, rng, JSON.parse(STORED));
if (SITE) app.register(serveStatic, { root: SITE });
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
