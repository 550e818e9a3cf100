// A wire between one browser and the server, which a test can cut.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Relays to the server at `url`. Returns its own `url`, with `cut`, `stall`, `mend` and `stop`. */
export async function relayTo(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from));
      from.pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    cut,
    /** Open connections stay open but carry nothing more, as after a phone has slept. */
    stall: () => sockets.forEach((socket) => socket.unpipe()),
    mend: () => void (isCut = false),
    stop: () => {
      cut();
      relay.close();
    },
  };
}
