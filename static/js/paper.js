// The desk for games on paper: keys that type the takes, and a form that is sent without leaving the page.
// The server alone checks a game. The keys only follow what the field holds.

import "./hands.js";
import { screenOf } from "./live.js";
import { fetchWithin } from "./stream.js";

const SEND_TIMEOUT = 6000;
const DOUBLE_TAP = 500;

const screen = screenOf("#paper");
const form = /** @type {HTMLFormElement} */ (document.querySelector("#slip"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("#takes"));
const once = /** @type {HTMLInputElement} */ (form.querySelector("[name=once]"));
const { unsure = "" } = form.dataset;
const onePile = () => field.inputMode === "numeric";
const hasKeyboard = matchMedia("(pointer: fine)").matches;
/** Half-entered slips of the other acts, by act. @type {Map<string, string>} */
const setAside = new Map();
/** The number of the act whose slip is in the field, or "" before act one. */
let act = new FormData(form).get("act")?.toString() ?? "";
let latestAct = actFields().pop()?.value ?? "";
let sending = false;
/** The key that ended the latest game, for as long as a tap on it may be the second half of a double tap. @type {Element | undefined} */
let lastKey;

/** The fields that name each act that has begun. */
function actFields() {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (screen.element.querySelectorAll("[name=act]"))];
}

/**
 * Turns to another act's slips. What was typed waits with its own act.
 * @param {string} next
 */
function choose(next) {
  setAside.set(act, field.value);
  act = next;
  field.value = setAside.get(act) ?? "";
  complain("");
}

/** Turns to an act that has just begun, unless a slip is half entered. */
function followLesson() {
  const latest = actFields().pop()?.value ?? "";
  if (latest !== latestAct && (!act || !field.value.trim())) choose(latest);
  latestAct = latest;
}

/** The takes in the field, written in any way that the server reads, and where each starts. */
function typedTakes() {
  // Arabic, Persian and full-width digits all end in their value.
  const typed = field.value.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const take = onePile() ? /\d/g : /[a-z]\W*\d+|\d+\W*[a-z]/gi;
  return [...typed.matchAll(take)].map(({ 0: text, index }) => ({
    pile: (/[a-z]/i.exec(text)?.[0] ?? "A").toUpperCase().charCodeAt(0) - 65,
    coins: Number(text.replace(/\D/g, "")),
    index,
  }));
}

/**
 * The piles after the takes in the field, and each "pile:coins" that a take left.
 * @param {HTMLElement} keys
 */
function follow(keys) {
  /** @type {number[]} */
  const piles = JSON.parse(keys.dataset.start ?? "");
  const left = new Set();
  for (const { pile, coins } of typedTakes()) {
    piles[pile] -= coins;
    left.add(`${pile}:${piles[pile]}`);
  }
  return { piles, left };
}

/** Lights the keys that can be tapped next, and reports whether the game is over. */
function paint() {
  const keys = screen.find(`#keys${act}`);
  for (const choice of actFields()) choice.checked = choice.value === act;
  for (const set of screen.element.querySelectorAll(".keys")) set.toggleAttribute("hidden", set !== keys);
  const empty = !field.value.trim();
  if (empty) complain("");
  form.hidden = !keys && empty;
  if (!keys) return false;
  // One act may have one pile, and the next several.
  field.inputMode = keys.dataset.mode ?? "";
  form.querySelector("[for=takes]")?.replaceChildren(keys.dataset.label ?? "");
  const { piles, left } = follow(keys);
  /** @type {number[]} */
  const allowed = JSON.parse(keys.dataset.takes ?? "");
  for (const key of /** @type {NodeListOf<HTMLButtonElement>} */ (keys.querySelectorAll("[data-of]"))) {
    const pile = Number(key.dataset.of);
    const take = piles[pile] - Number(key.value);
    const name = onePile() ? "" : String.fromCharCode(65 + pile);
    key.disabled = !allowed.includes(take);
    key.dataset.written = name + take;
    key.classList.toggle("passed", left.has(`${pile}:${key.value}`));
    key.querySelector("small")?.replaceChildren(key.disabled ? "" : name ? name + take : `−${take}`);
  }
  return piles.every((coins) => coins === 0);
}

/** @param {string} problem */
function complain(problem) {
  form.querySelector("#takes-problem")?.replaceChildren(problem);
  field.setAttribute("aria-invalid", String(problem !== ""));
}

async function send() {
  const takes = field.value;
  if (sending || !takes.trim()) return;
  sending = true;
  const request = { method: "POST", body: new URLSearchParams({ once: once.value, act, takes }), headers: { "HX-Request": "true" } };
  const reply = await fetchWithin(SEND_TIMEOUT, form.action, request).catch(() => undefined);
  if (reply?.status === 204) {
    once.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    field.value = field.value.replace(takes, ""); // a quick typist has begun the next game
    complain("");
  } else {
    complain((reply?.status === 422 && (await reply.text().catch(() => ""))) || unsure);
  }
  sending = false;
  paint();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
field.addEventListener("input", paint);
screen.element.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "act") return;
  if (!sending) choose(target.value);
  paint();
});

screen.element.addEventListener("click", ({ target, detail }) => {
  const key = target instanceof Element && target.closest(".keys button");
  if (!(key instanceof HTMLElement) || sending || key === lastKey) return;
  const take = key.dataset.written;
  field.value = take ? `${field.value} ${take}`.trim() : field.value.slice(0, typedTakes().pop()?.index ?? 0).trim();
  field.scrollLeft = field.scrollWidth;
  if (paint() && take) {
    send();
    lastKey = key;
    setTimeout(() => (lastKey = undefined), DOUBLE_TAP);
  }
  // A key loses the focus as it is disabled. Someone on a keyboard wants the next.
  if (detail === 0 && take) (screen.find(`#keys${act} [data-of]:enabled`) ?? field).focus();
});

let wasOpen = false;
screen.onPaint = () => {
  followLesson();
  paint();
  // On a phone, the focus would raise a keyboard over the keys.
  if (!wasOpen && !form.hidden && hasKeyboard && screen.element.closest(".on-paper")) field.focus();
  wasOpen = !form.hidden;
};
screen.onPaint();
