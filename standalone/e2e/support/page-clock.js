// A page's clock, which the test moves in place of waiting. Playwright's own clock also takes over
// every frame and every zero timer, which makes whole matches slow.

/**
 * An init script that gives the page `clock`. Time passes as usual, but for the press guard, which
 * counts its half second in steps of 100 ms: those are over at once, unless the clock is held.
 */
export function installClock() {
  const GUARD_STEP_MS = 100;
  /** Timers as short as a frame or two are left alone, so the page goes on working. */
  const SHORTEST_MS = 50;
  const realSetTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const realNow = Date.now;
  const timers = new Map();
  let ahead = 0;
  let heldAt;
  const now = () => heldAt ?? realNow() + ahead;

  function schedule(id, timer) {
    realClearTimeout(timer.real);
    if (heldAt === undefined) timer.real = realSetTimeout(() => fire(id, timer), timer.delay === GUARD_STEP_MS ? 0 : timer.due - now());
  }
  function fire(id, timer) {
    realClearTimeout(timer.real);
    if (timer.repeats) {
      timer.due = now() + timer.delay;
      schedule(id, timer);
    } else timers.delete(id);
    timer.callback();
  }
  const rescheduleAll = () => timers.forEach((timer, id) => schedule(id, timer));

  for (const [kind, repeats] of [["Timeout", false], ["Interval", true]]) {
    const realSet = window[`set${kind}`].bind(window);
    const realClear = window[`clear${kind}`].bind(window);
    window[`set${kind}`] = (callback, delay = 0, ...args) => {
      if (delay < SHORTEST_MS) return realSet(callback, delay, ...args);
      const id = realSetTimeout(() => {});
      const timer = { callback: () => callback(...args), delay, repeats, due: now() + delay };
      timers.set(id, timer);
      schedule(id, timer);
      return id;
    };
    window[`clear${kind}`] = (id) => {
      realClear(timers.get(id)?.real ?? id);
      timers.delete(id);
    };
  }
  Date.now = now;

  window.clock = {
    /** Stops time, however long the test then takes. */
    hold() {
      heldAt = now();
      rescheduleAll();
    },
    release() {
      ahead = now() - realNow();
      heldAt = undefined;
      rescheduleAll();
    },
    /** Advances a held clock by `ms`, and fires each timer that falls due, in order. */
    async advance(ms) {
      const end = heldAt + ms;
      for (;;) {
        const [id, timer] = [...timers].sort((one, other) => one[1].due - other[1].due)[0] ?? [];
        if (!timer || timer.due > end) break;
        heldAt = Math.max(heldAt, timer.due);
        fire(id, timer);
        await new Promise((resolve) => realSetTimeout(resolve));
      }
      heldAt = end;
    },
  };
}

/** Lets `ms` go by in the page, at once. */
export function skipTime(page, ms) {
  return page.evaluate(async (time) => {
    window.clock.hold();
    await window.clock.advance(time);
    window.clock.release();
  }, ms);
}
