// Shows a first visit the start screen at once, from the page's templates, and remembers a tap on it
// until the app has loaded. The templates are the app's own start screen, rendered ahead.

const PREFERENCES = "dominoes.preferences";
const CONTROL = "a, button";
/** How long a finger that is down can delay the swap to the app's own screen. */
const LONGEST_PRESS_MS = 1000;

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const main = /** @type {HTMLElement} */ (document.getElementById("main"));
const screen = Object.assign(document.createElement("div"), { id: "prerendered" });
/** @type {Element | undefined} */
let tapped;
/** @type {Promise<unknown> | undefined} */
let press;

/** The player's chosen language, and whether anything else is saved here. */
function readStorage() {
  try {
    const hasSaves = Object.keys(localStorage).some((key) => key.startsWith("dominoes.") && key !== PREFERENCES);
    return { hasSaves, language: JSON.parse(localStorage.getItem(PREFERENCES) ?? "{}").value?.language };
  } catch {
    // The app will show a notice about storage, so its screen will not match the prerendered one.
    return { hasSaves: true };
  }
}

/**
 * The template in the first of these languages that has one, as the app chooses its language.
 * @param {(string | undefined)[]} tags
 */
function templateFor(tags) {
  const templates = [...document.querySelectorAll("template")];
  const inLanguage = (/** @type {string | undefined} */ tag) => templates.find(({ lang }) => lang === tag?.split("-")[0].toLowerCase());
  return tags.map(inLanguage).find(Boolean);
}

/** Puts the browser's own styles first, as `screens/start/regions.rs` does. */
function sortStyles() {
  const parts = navigator.languages.map((tag) => tag.split("-"));
  const wanted = [...parts.flatMap((part) => part.slice(1)), ...parts.map(([language]) => language)];
  const rank = (/** @type {Element} */ item) => {
    const homes = [item, ...item.querySelectorAll("[data-homes]")].flatMap((card) => card.getAttribute("data-homes")?.split(" "));
    const position = wanted.findIndex((code) => homes.includes(code));
    return position < 0 ? wanted.length : position;
  };
  for (const list of screen.querySelectorAll(".start-regions, .start-cards")) {
    list.append(...[...list.children].sort((one, other) => rank(one) - rank(other)));
  }
}

/** @param {HTMLTemplateElement} template */
function show(template) {
  const status = document.createElement("p");
  status.setAttribute("role", "status");
  screen.append(/** @type {HTMLTemplateElement} */ (document.getElementById("tile-styles")).content, template.content, status);
  sortStyles();
  screen.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest(CONTROL);
    // These keys open a link in another tab or window.
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    tapped?.removeAttribute("aria-busy");
    tapped = control;
    tapped.setAttribute("aria-busy", "true");
    status.textContent = template.dataset.loading ?? "";
  });
  screen.addEventListener("pointerdown", () => {
    press = new Promise((resolve) => {
      for (const end of ["click", "pointercancel"]) screen.addEventListener(end, resolve, { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  });
  document.documentElement.lang = template.lang;
  splash.hidden = true;
  main.before(screen);
}

/**
 * The app's control in the place of one of the prerendered screen's.
 * @param {Element | null | undefined} control
 * @returns {HTMLElement | null}
 */
function matchingControl(control) {
  if (!control || !screen.contains(control)) return null;
  // Play has the class of Continue, so a match that only IndexedDB holds is not dealt over.
  const attribute = control.hasAttribute("href") ? "href" : "class";
  return main.querySelector(`.start [${attribute}="${control.getAttribute(attribute)}"]`);
}

/** Swaps in the screen that the app has drawn, with the focus and the tap that this one had. */
export async function swapInApp() {
  if (!screen.isConnected) return;
  // A press that began on one screen and ended on the other would be no click on either.
  await press;
  await new Promise(requestAnimationFrame);
  const focused = matchingControl(document.activeElement) ?? main.querySelector("h1");
  screen.remove();
  for (const animation of main.querySelector(".start-fan")?.getAnimations({ subtree: true }) ?? []) animation.finish();
  focused?.focus({ preventScroll: true });
  matchingControl(tapped)?.click();
}

/** Removes the prerendered screen, so that the page's own error notices show. */
export function removePrerendered() {
  screen.remove();
  splash.hidden = false;
}

const { hasSaves, language } = readStorage();
const template = templateFor([language, ...navigator.languages, "en"]);
if (template && document.getElementById("too-old")?.hidden) {
  const isAtStart = /^(#\/?)?([?&].*)?$/.test(location.hash);
  if (isAtStart && !hasSaves) show(template);
  // The app will ask for its language, and then finds it in the browser's cache.
  if (template.lang !== "en") {
    const words = fetch(new URL(`optional/${template.lang}.ftl`, import.meta.url));
    words.then((response) => response.blob()).catch(() => undefined);
  }
}
