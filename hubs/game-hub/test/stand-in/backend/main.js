// Starts the stand-in on loopback and prints its address. SEED seeds its rng and its deals, SITE is the
// built page and DATABASE its SQLite file.
import serveStatic from "@fastify/static";
import dominoes, { createModule } from "game-hub-dominoes/module";
import { seeded } from "../../support/seeded.js";
import { createApp } from "./app.js";
import { openDatabase } from "./database.js";

const { SEED, SITE, DATABASE } = process.env;
const rng = SEED ? seeded(Number(SEED)) : Math.random;
const module = SEED ? createModule({ reproducible: true }) : dominoes;
const app = await createApp(module, rng, openDatabase(DATABASE));
if (SITE) app.register(serveStatic, { root: SITE });
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
