// Helpers that follow the lessons' scripted steps.
import { readFileSync } from "node:fs";
import { byTouch, waitForPhase } from "./table.js";

const read = (file) => readFileSync(new URL(`../../app/src/learn/${file}`, import.meta.url), "utf8");
const SOURCE = read("scripts.rs") + read("train_scripts.rs");

/** A lesson's scripted steps, each with its `name`, its `task` and, if that is a move, the `move`. */
export function scriptOf(lesson) {
  const script = SOURCE.split('    lesson: "').find((part) => part.startsWith(`${lesson}"`)) ?? "";
  return [...script.matchAll(/step\("([\w-]+)", "[^"]*", (\w+)(?:\("([^"]*)"\))?/g)].map(([, name, task, move]) => ({ name, task, move }));
}

/** Waits until a step's words are shown. */
export const waitForStep = (page, name) => page.locator(`.lesson-slip[data-step="${name}"]`).waitFor();

/** Makes a move as a script writes it: a train game's names its place, and a line game's begins with the number that it joins. */
export async function makeMove(page, move, press = byTouch) {
  await waitForPhase(page, "turn");
  if (!move.includes("-")) return press(page, ".dm-bar :is(.dm-pass, .dm-boneyard)");
  const [tile, place] = move.split("@");
  if (place) {
    await press(page, `.dm-held[data-tile="${tile}"]`);
    return press(page, `.dm-end[data-arm="${place}"]`);
  }
  await press(page, `.dm-held[data-tile="${move.split("-").sort().reverse().join("-")}"]`);
  await press(page, `:is(.dm-lead, .dm-end[aria-label*=" ${move[0]}"]:not([data-state="idle"]))`);
}

/** Does what a step asks. */
export async function doStep(page, { name, task, move }, press = byTouch) {
  await waitForStep(page, name);
  if (task === "Move") await makeMove(page, move, press);
  else await press(page, task === "ReadResult" ? ".dm-sheet [data-primary]" : ".lesson-slip .primary");
}
