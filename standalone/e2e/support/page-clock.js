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
  const [set, clear, realNow] = [setTimeout.bind(window), clearTimeout.bind(window), Date.now];
  const timers = new Map();
  let [ahead, heldAt] = [0, undefined];
  const now = () => heldAt ?? realNow() + ahead;

  function schedule(id, timer) {
    clear(timer.real);
    if (heldAt === undefined) timer.real = set(() => fire(id, timer), timer.delay === GUARD_STEP_MS ? 0 : timer.due - now());
  }
  function fire(id, timer) {
    clear(timer.real);
    if (timer.repeats) {
      timer.due = now() + timer.delay;
      schedule(id, timer);
    } else timers.delete(id);
    timer.work();
  }
  const rescheduleAll = () => timers.forEach((timer, id) => schedule(id, timer));

  for (const [kind, repeats] of [["Timeout", false], ["Interval", true]]) {
    const [realSet, realClear] = [window[`set${kind}`].bind(window), window[`clear${kind}`].bind(window)];
    window[`set${kind}`] = (work, delay = 0, ...args) => {
      if (delay < SHORTEST_MS) return realSet(work, delay, ...args);
      const [id, timer] = [set(() => {}), { work: () => work(...args), delay, repeats, due: now() + delay }];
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
      [ahead, heldAt] = [now() - realNow(), undefined];
      rescheduleAll();
    },
    /** While it is held, moves it on by `ms`, with each timer in its turn. */
    async advance(ms) {
      const end = heldAt + ms;
      for (;;) {
        const [id, timer] = [...timers].sort((one, other) => one[1].due - other[1].due)[0] ?? [];
        if (!timer || timer.due > end) break;
        heldAt = Math.max(heldAt, timer.due);
        fire(id, timer);
        await new Promise((resolve) => set(resolve));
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
