// One table under the module's bot driver, with mocked timers and a context that notes every save
// and push.
import { createModule } from "game-hub-dominoes/module";
import { seeded } from "./seeded.js";

const SHORT = { style: "dominican", target: "100" };

export function table(t, bots, { options = SHORT, seed = 1, db, sameClock } = {}) {
  if (!sameClock) {
    t.mock.timers.reset();
    t.mock.timers.enable({ apis: ["setTimeout"] });
  }
  const module = createModule({ reproducible: true });
  const players = ["North", "East", "South", "West"].map((name) => ({ name }));
  const saved = [module.createGame({ id: "table", players, rng: seeded(seed), options })];
  const pushed = [];
  const context = {
    db,
    rng: seeded(2),
    games: { get: () => saved.at(-1), update: (state) => saved.push(state) },
    botSeats: { listForGame: () => Object.keys(bots), difficultiesForGame: () => bots },
    pushGame: (_id, state) => pushed.push(state),
  };
  const driver = module.createBotDriver(context);
  const wait = (millis = 1) => t.mock.timers.tick(millis);
  const movePerson = () => {
    const state = saved.at(-1);
    const seat = state.activePlayerId;
    saved.push(module.applyAction(state, seat, module.legalActions(state, seat)[0]));
  };
  return { module, context, saved, pushed, wait, movePerson, tick: () => driver.tick("table") };
}
