// What each viewer of dominoes may know, for `leak-scan game-hub`. One stored secret deals every
// hand, so no change to the hub's `rng` leaves a twin. These are made by stating the deals instead.
import { applyAction, createGame, legalActions, reveal, viewFor } from "game-hub-dominoes/engine";

const dealsBySecret = new Map();

/** The match with every hand showing. Only facts that the rules make public are taken from it. */
function faceUp(state) {
  return viewFor(
    state,
    state.players.map(({ id }) => id),
  );
}

/** The deals so far. A record has them, so a copy of the match is played out. */
function dealsOf(state) {
  const { secret, deals = dealsBySecret.get(secret) } = state.match;
  if (deals?.length >= state.turn) return deals.slice(0, state.turn);
  let end = state;
  for (let seat; (seat = end.activePlayerId);)
    end = applyAction(end, seat, legalActions(end, seat)[0]);
  const all = reveal(end).record.hands.map(({ deal, stock, leader }) => ({
    hands: deal,
    stock,
    leader: leader === undefined ? null : `p${leader + 1}`,
    lowLeft: false,
  }));
  if (!state.match.deals) dealsBySecret.set(secret, all);
  return all.slice(0, state.turn);
}

function hidden(state, me) {
  // R21: at the end, anybody may have the record.
  if (state.status === "ended") return {};
  const { players, stockCount } = faceUp(state);
  const { stock } = dealsOf(state).at(-1);
  return {
    hands: players.filter(({ id }) => id !== me).map(({ hand }) => hand),
    boneyard: stock.slice(stock.length - stockCount),
    seed: state.match.secret,
  };
}

function know(state, me) {
  const { players, deals, scores, results, log } = faceUp(state);
  return {
    own: deals.map(({ own }) => own.find(({ playerId }) => playerId === me)),
    counts: players.map(({ handCount }) => handCount),
    movers: log.map(({ playerId }) => playerId),
    scores,
    // R18: the tiles left at the end of a hand are turned up.
    showdown: results.at(-1)?.showdown,
  };
}

/** Has another secret, and where play allows it, a tile of a hand exchanged with one of the boneyard. */
function twin(state, me, random) {
  const { hands, boneyard } = hidden(state, me);
  if (!hands) return;
  const deals = dealsOf(state);
  const options = { style: state.match.rules.style, ...state.match.rules.settings };
  const newGame = { id: state.id, players: state.players.map(({ name }) => ({ name })), options };
  const { secret, commitment } = createGame(
    { ...newGame, rng: random },
    { reproducible: true },
  ).match;
  const dealt = (deal) => ({
    ...state,
    match: { ...state.match, secret, commitment, deals: deals.with(-1, deal) },
  });
  const held = hands.flat();
  const deal = deals.at(-1);
  const any = (tiles) => tiles[Math.floor(random() * tiles.length)];
  for (let tries = 0; tries < 4; tries++) {
    const [one, other] = [any(held), any(boneyard.length > 0 ? boneyard : held)];
    const swapped = (tiles) => tiles.map((tile) => ({ [one]: other, [other]: one })[tile] ?? tile);
    const changed = dealt({ ...deal, hands: deal.hands.map(swapped), stock: swapped(deal.stock) });
    try {
      // R4: another deal may have another seat lead.
      if (faceUp(changed).activePlayerId === state.activePlayerId) return changed;
    } catch {
      // A seat has passed on a tile that it now holds.
    }
  }
  return dealt(deal);
}

export default {
  players: 4,
  options: { style: "all-fives", target: "100" },
  know,
  hidden,
  twin,
  // R27: the commitment changes with the secret, and tells nothing of it.
  ignore: ["view.commitment"],
  effort: 0.2,
};
