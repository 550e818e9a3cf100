// Keeps the screen awake at a table. A phone that locks drops its connection, and its player would
// count as away.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function keepAwakeAtATable() {
  wakeLock?.then((held) => held?.release());
  const isWanted = document.querySelector(".table-screen, .room-table, .score-paper") && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// Safari refuses the first lock unless a tap asks for it, and any browser may take a lock back.
async function askAgainIfNotHeld() {
  const held = await wakeLock;
  if (!held || held.released) keepAwakeAtATable();
}

addEventListener("dominoes-table", () => setTimeout(keepAwakeAtATable));
document.addEventListener("visibilitychange", keepAwakeAtATable);
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, askAgainIfNotHeld, true);
