// Keeps the explorer in place during play. Every link and form works without this;
// with it, only the parts that play changes are swapped, so that nothing scrolls
// away and nothing typed or picked is lost.

import { characterOf, isShortcut } from "./input.js";
import { Toast } from "./toast.js";

const PATIENCE = 10_000; // milliseconds
const LONGEST_QUERY = 24_000; // bytes; the server reads 32 KB of URL and headers together

const said = /** @type {HTMLElement} */ (document.querySelector("#said"));
const toast = new Toast(said);

let shown = location.search;
/** @type {AbortController | null} */
let loading = null;

/** @param {EventTarget | null} target */
const inPlay = (target) => (target instanceof Element && target.closest("#play, #answers") ? target : null);

const position = () => document.querySelector("#play")?.getAttribute("data-position");

/**
 * Shows the page at a URL. If anything goes wrong, the browser loads the URL itself, and so shows
 * the error.
 * @param {URL} url
 * @param {boolean} remember whether the browser's history still has to learn of it
 */
async function visit(url, remember) {
  loading?.abort();
  const mine = new AbortController();
  loading = mine;
  const timer = setTimeout(() => mine.abort(), PATIENCE);
  document.body.setAttribute("aria-busy", "true");
  toast.waitWith("Sending…");
  const html = await fetch(url, { signal: mine.signal }).then((response) => response.text()).catch(() => "");
  clearTimeout(timer);
  if (loading !== mine) return;
  loading = null;
  document.body.removeAttribute("aria-busy");
  toast.waitWith("");

  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.querySelector("#play")) {
    location.assign(url);
    return;
  }
  const moved = swap(page);
  shown = url.search;
  // Only a move adds to the history, so that Back takes a
  // move back and skips the results that were opened.
  if (remember) history[moved ? "pushState" : "replaceState"](null, "", url.pathname + url.search);
  if (moved && url.hash === "#play") showPlay();
}

/**
 * Swaps in a page's parts, and reports whether the position has changed.
 * @param {Document} page
 */
function swap(page) {
  const before = position();
  const picked = [...document.querySelectorAll("#play :checked")].map(({ id }) => id);
  const focused = inPlay(document.activeElement);
  const byKeyboard = focused?.matches(":focus-visible");
  const asking = document.querySelector("#play [autofocus]");

  for (const part of page.querySelectorAll("[data-part]")) document.getElementById(part.id)?.replaceWith(part);

  const moved = position() !== before;
  if (!moved) {
    for (const id of picked) /** @type {HTMLInputElement} */ (document.getElementById(id)).checked = true;
  }
  const question = asking && focused?.closest("#answers") ? null : find("#play [autofocus]");
  if (question) question.focus();
  else if (byKeyboard) {
    const same = focused?.id && find(`#${CSS.escape(focused.id)}:not(:disabled)`);
    (same || find("#move button:enabled") || find("#headline"))?.focus({ preventScroll: true });
  }
  said.textContent = moved ? [...document.querySelectorAll(".story > *, .note")].map((line) => line.textContent).join(" ") : "";
  return moved;
}

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** Brings the game back into view, after a move that was chosen from among the solver's results. */
function showPlay() {
  const move = find("#move")?.getBoundingClientRect();
  if (move && move.top < 0) find("#play")?.scrollIntoView();
}

addEventListener("click", (event) => {
  const control = inPlay(event.target)?.closest("a, button, .graph label");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (loading) {
    event.preventDefault();
  } else if (control instanceof HTMLAnchorElement) {
    event.preventDefault();
    visit(new URL(control.href), true);
  }
});

addEventListener("submit", (event) => {
  const form = inPlay(event.target);
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const url = new URL(form.action);
  for (const [name, value] of new FormData(form)) url.searchParams.append(name, String(value));
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name) url.searchParams.append(button.name, button.value);
  url.search = url.search.replaceAll("%2C", ",").replaceAll("%3A", ":");
  visit(url, true);
});

// The server would refuse so long a URL without showing the form again, so what was pasted would be lost.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement)) return;
  const tooLong = String(new URLSearchParams({ graph: target.value })).length > LONGEST_QUERY;
  target.setCustomValidity(tooLong ? (target.dataset.tooLong ?? "") : "");
});

// While a graph has the focus, a vertex's letter goes to its button.
addEventListener("keydown", (event) => {
  if (!inPlay(event.target)) return;
  if (event.repeat && event.key === "Enter") event.preventDefault(); // or a held key would play on and on
  if (isShortcut(event)) document.getElementById(`move-${characterOf(event).toUpperCase()}`)?.focus();
});

addEventListener("popstate", () => {
  if (location.search !== shown) visit(new URL(location.href), false);
});
