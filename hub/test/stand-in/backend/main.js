// Starts the stand-in on loopback and prints its address. SEED seeds its rng; SITE is the built page.
import serveStatic from "@fastify/static";
import dominoes from "game-hub-dominoes/module";
import { seeded } from "../../support/seeded.js";
import { createApp } from "./app.js";

const { SEED, SITE } = process.env;
const app = await createApp(dominoes, SEED ? seeded(Number(SEED)) : Math.random);
if (SITE) app.register(serveStatic, { root: SITE });
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
