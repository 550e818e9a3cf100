// Times the built module as the hub calls it. Run `npm run build` first. An argument names another
// build's dist/module/index.js.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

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

/** One person against three hard bots. */
function ticks(style) {
  const module = createModule({ reproducible: true });
  const bots = { p2: "hard", p3: "hard", p4: "hard" };
  let state;
  const driver = module.createBotDriver({
    rng,
    games: { get: () => reloaded(state), update: (next) => (state = next) },
    botSeats: { listForGame: () => Object.keys(bots), difficultiesForGame: () => bots },
    pushGame() {},
  });
  const times = [];
  while (times.length < 1000) {
    if (state?.status !== "active") {
      state = module.createGame({ id: "table", players, rng, options: { style } });
    } else if (state.activePlayerId === "p1") {
      state = module.applyAction(state, "p1", module.legalActions(state, "p1")[0]);
    } else {
      times.push(millis(() => driver.tick("table")));
    }
  }
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
  console.log(`a tick at ${style}: median ${median} ms, p99 ${p99} ms`);
}

actions();
for (const style of ["dominican", "all-fives", "cuban"]) ticks(style);
// The ticks that were cut off have left timers.
process.exit();
