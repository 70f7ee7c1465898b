// The desk for games on paper: keys that type the takes, and a form that is sent without leaving the page.
// The server alone checks a game. The keys only follow what the field holds.

import { keepHands } from "./hands.js";
import { screenOf } from "./live.js";

const screen = screenOf("#paper");
keepHands(screen);
const form = /** @type {HTMLFormElement} */ (document.querySelector("#slip"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("#takes"));
const unsaved = /** @type {HTMLElement} */ (document.querySelector("#unsaved"));
const unsavedGame = /** @type {HTMLTemplateElement} */ (document.querySelector("#unsaved-game"));
const onePile = () => field.getAttribute("inputmode") === "numeric";
const hasKeyboard = matchMedia("(pointer: fine)").matches;
/** Half-entered slips of the other acts, by act. @type {Map<string, string>} */
const setAside = new Map();
/** The number of the act whose slip is in the field, or "" before act one. */
let act = new FormData(form).get("act")?.toString() ?? "";
let latestAct = actFields().pop()?.value ?? "";
/** The line that stands for each game until it is saved. @type {Map<import("./outbox.js").Action, Element>} */
const lines = new Map();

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
  field.setAttribute("inputmode", keys.dataset.mode ?? "");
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

function send() {
  const takes = field.value.trim();
  if (!takes) return;
  screen.outbox.send(form.action, { act, takes });
  field.value = "";
  paint();
}

screen.onWaiting = (action) => {
  if (!action.form.has("takes") || lines.has(action)) return;
  const line = /** @type {Element} */ (unsavedGame.content.firstElementChild?.cloneNode(true));
  line.querySelector("b")?.replaceChildren(action.form.get("takes") ?? "");
  lines.set(action, line);
  unsaved.prepend(line);
};

// A refused game goes back into the field, or if the teacher has moved on, stays listed until they ask for it.
screen.onSettled = (action, refusal) => {
  const line = lines.get(action);
  lines.delete(action);
  if (!line) return void (refusal && screen.toast.say(refusal));
  if (!refusal) return line.remove();

  const correct = () => {
    line.remove();
    if (action.form.get("act") !== act) choose(action.form.get("act") ?? "");
    field.value = action.form.get("takes") ?? "";
    paint();
    complain(refusal);
  };
  if (!field.value.trim() && action.number === screen.outbox.count) return correct();
  line.classList.add("refused");
  line.querySelector("small")?.replaceChildren(refusal);
  Object.assign(line.querySelector("button") ?? {}, { hidden: false, onclick: correct });
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
field.addEventListener("input", paint);
screen.element.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "act") return;
  choose(target.value);
  paint();
});

screen.element.addEventListener("click", ({ target, detail }) => {
  const key = target instanceof Element && target.closest(".keys button");
  if (!(key instanceof HTMLElement)) return;
  const take = key.dataset.written;
  field.value = take ? `${field.value} ${take}`.trim() : field.value.slice(0, typedTakes().pop()?.index ?? 0).trim();
  field.scrollLeft = field.scrollWidth;
  if (paint() && take) send();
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
