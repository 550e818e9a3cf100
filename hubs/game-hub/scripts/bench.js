// Times the built module as the hub calls it. Run `npm run build` first. An argument names another
// build's dist/module/index.js.
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

const SECONDS = 60;

const built = process.argv[2] ? pathToFileURL(resolve(process.argv[2])) : "../dist/module/index.js";
const { createModule } = await import(built);
const players = ["North", "East", "South", "West"].map((name) => ({ name }));

let draws = 0;
const rng = () => (++draws * 0.6180339887) % 1;
const reloaded = (state) => JSON.parse(JSON.stringify(state));

function millis(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function quantile(times, share) {
  return times.toSorted((one, other) => one - other)[Math.floor(times.length * share)];
}

/** Twenty long matches take turns, as tables in one hub do. */
function actions() {
  const module = createModule({ reproducible: true });
  const options = { style: "mauritian", pips: "difference", target: "500" };
  let states = Array.from({ length: 20 }, (_, id) =>
    module.createGame({ id: `table-${id}`, players, rng, options }),
  );
  const samples = { 50: [], 1200: [] };
  for (let version = 1; version <= 1220; version++) {
    states = states.filter(({ status }) => status === "active");
    states = states.map((state) => {
      const seat = state.activePlayerId;
      const [sent] = module.legalActions(state, seat);
      let next;
      const action = millis(() => {
        next = reloaded(module.applyAction(reloaded(state), seat, module.parseAction(sent).action));
        module.summarize(next);
      });
      const view = millis(() => module.viewFor(next, [seat]));
      const near = [50, 1200].find((mark) => Math.abs(mark - version) <= 20);
      samples[near]?.push({ action, view, moves: millis(() => module.movesOf(next)) });
      return next;
    });
  }
  for (const [mark, taken] of Object.entries(samples)) {
    const [action, view, moves] = ["action", "view", "moves"].map((key) => {
      const times = taken.map((sample) => sample[key]);
      return quantile(times, 0.5).toFixed(3);
    });
    console.log(`action ${mark}: ${action} ms, viewFor ${view} ms, movesOf ${moves} ms`);
  }
}

/**
 * Ten Cuban tables, each with three masters and a person who answers at once. Another thread asks
 * for a different game over HTTP meanwhile.
 */
async function busyHub() {
  const module = createModule({ reproducible: true });
  const bots = { p2: "master", p3: "master", p4: "master" };
  const states = new Map();
  const ticks = [];
  const waits = [];
  const deal = (id) => module.createGame({ id, players, rng, options: { style: "cuban" } });
  const needsPerson = (state) => !Object.hasOwn(bots, state.activePlayerId);
  const lastMoved = new Map();
  const driver = module.createBotDriver({
    rng,
    games: {
      get: (id) => reloaded(states.get(id)),
      update(state) {
        states.set(state.id, state);
        // The hub offers the whole log to its database on every save.
        module.movesOf(state);
      },
    },
    botSeats: { listForGame: () => Object.keys(bots), difficultiesForGame: () => bots },
    pushGame(id, state) {
      module.viewFor(state, ["p1"]);
      if (needsPerson(state)) setTimeout(request, 0, id);
    },
  });
  function request(id) {
    const state = states.get(id);
    if (state?.status === "active") {
      states.set(id, module.applyAction(state, "p1", module.legalActions(state, "p1")[0]));
      if (state.version > 0) waits.push(performance.now() - lastMoved.get(id));
    } else {
      states.set(id, deal(id));
    }
    lastMoved.set(id, performance.now());
    if (needsPerson(states.get(id))) setTimeout(request, 0, id);
    else ticks.push(millis(() => driver.tick(id)));
  }

  const server = createServer((_request, reply) => reply.end("another game"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const workerData = { port: server.address().port, seconds: SECONDS };
  const requester = new Worker(new URL("bench-requester.js", import.meta.url), { workerData });
  await once(requester, "online");
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  for (let table = 0; table < 10; table++) setTimeout(request, table * 100, `table-${table}`);
  const [requests] = await once(requester, "message");

  console.log(`ten Cuban tables of masters, for ${SECONDS} s:`);
  console.log(`the event loop's longest stall: ${(stalls.max / 1e6).toFixed(1)} ms`);
  for (const [name, times] of Object.entries({
    "a tick": ticks,
    "another game's request": requests,
    "a person's wait for three masters": waits,
  })) {
    const median = quantile(times, 0.5);
    const longest = Math.max(...times);
    console.log(`${name}: median ${median.toFixed(1)} ms, longest ${longest.toFixed(1)} ms`);
  }
}

actions();
await busyHub();
// The tables are still being played.
process.exit();
