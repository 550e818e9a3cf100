// A TCP proxy between one browser and the server, which a test can cut or stall.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Starts a proxy to the server at `url`. Returns the proxy's own `url`, with `cut`, `stall`, `resume` and `stop`. */
export async function startProxy(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let isCut = false;
  const proxy = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(Number(port), hostname);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from));
      from.pipe(to);
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut,
    /** Open connections stay open but carry nothing more, as after a phone has slept. */
    stall: () => sockets.forEach((socket) => socket.unpipe()),
    /** Accepts connections again after `cut`. */
    resume: () => void (isCut = false),
    stop: () => {
      cut();
      proxy.close();
    },
  };
}
