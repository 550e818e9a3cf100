// Starts the stand-in on loopback and prints its address. SEED seeds its rng, SITE is the built page
// and DATABASE its SQLite file.
import serveStatic from "@fastify/static";
import dominoes from "game-hub-dominoes/module";
import { seeded } from "../../support/seeded.js";
import { createApp } from "./app.js";
import { openDatabase } from "./database.js";

const { SEED, SITE, DATABASE } = process.env;
const rng = SEED ? seeded(Number(SEED)) : Math.random;
const app = await createApp(dominoes, rng, openDatabase(DATABASE));
if (SITE) app.register(serveStatic, { root: SITE });
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
