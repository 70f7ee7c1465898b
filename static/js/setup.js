// Keeps the session form's readings, defaults and results current. The server works them all out:
// this posts the form as its check button would, and copies the response in around the fields.

import "./input.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("#setup"));
const pause = 200;

let latest = new AbortController();

/** Asks again once typing pauses. The response to any older request is dropped. */
function refresh() {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  // The form works without these updates, so a failure waits for the next keystroke.
  setTimeout(() => check(signal).catch(() => {}), pause);
}

/** @param {AbortSignal} signal */
async function check(signal) {
  const body = new URLSearchParams({ check: "" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const response = await fetch(form.action, { method: "POST", body, signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");

  // Another lesson has other rules, clocks and phrases.
  const shown = page.getElementById("shown");
  if (shown && shown.getAttribute("value") !== body.get("shown")) {
    for (const part of form.querySelectorAll("#of-lesson, #words")) part.innerHTML = page.getElementById(part.id)?.innerHTML ?? "";
  }
  for (const part of form.querySelectorAll("[data-follows], .field > .hint")) {
    const fresh = page.getElementById(part.id);
    if (fresh && fresh.innerHTML !== part.innerHTML) part.innerHTML = fresh.innerHTML;
  }
  for (const field of form.querySelectorAll("[aria-describedby]")) {
    for (const name of ["placeholder", "aria-label", "aria-invalid"]) {
      const value = page.getElementById(field.id)?.getAttribute(name);
      if (value) field.setAttribute(name, value);
      else if (value === null) field.removeAttribute(name);
    }
  }
}

/**
 * Leaves out what a search should not depend on: case, accents and the kind of apostrophe.
 * @param {string} text
 */
const plain = (text) => text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase().replaceAll("'", "’");

/**
 * Shows only the phrases that hold every word sought, in their default or in the teacher's wording.
 * @param {HTMLInputElement} find
 */
function filter(find) {
  const sought = plain(find.value).trim();
  let count = 0;
  for (const group of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".group"))) {
    const before = count;
    for (const field of group.querySelectorAll("textarea")) {
      const row = /** @type {HTMLElement} */ (field.parentElement);
      const text = `${field.placeholder} ${field.value} ${row.querySelector(".results")?.textContent}`;
      row.hidden = !sought.split(/\s+/).every((word) => plain(text).includes(word));
      if (!row.hidden) count++;
    }
    group.hidden = count === before;
    if (group instanceof HTMLDetailsElement) group.open = sought !== "";
  }
  const found = /** @type {HTMLElement} */ (document.querySelector("#found"));
  const { some = "", none = "" } = found.dataset;
  found.textContent = sought && (count > 0 ? some.replace("#", String(count)) : none);
  form.querySelector("#words")?.classList.toggle("searching", sought !== "");
}

form.addEventListener("input", ({ target }) => (target instanceof HTMLInputElement && target.id === "find" ? filter(target) : refresh()));

// A default is in its field only while it is being edited, so it is never sent under other rules.
form.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLTextAreaElement) target.value ||= target.placeholder;
});
form.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && target.value.trim() === target.placeholder) target.value = "";
});

form.addEventListener("submit", (event) => {
  const field = event.submitter?.closest(".phrase")?.querySelector("textarea");
  if (!field) return;
  event.preventDefault();
  field.value = "";
  field.focus();
  refresh();
});

// In these fields, Enter should neither create the session nor break a line.
form.addEventListener("keydown", (event) => {
  const field = /** @type {Element} */ (event.target);
  if (event.key !== "Enter" || event.isComposing || !field.matches("textarea, #find, #name")) return;
  event.preventDefault();
  if (field.id === "name") /** @type {HTMLElement} */ (form.querySelector("[name=save]")).click();
});

// A refusal is under its field, so that field goes to the middle of the window. A question at the top comes first.
const refused = /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid=true]"));
if (refused && !document.querySelector(".question")) {
  refused.focus();
  refused.scrollIntoView({ block: "center" });
}

// A browser that restores what was typed does not restore what the server made of it.
addEventListener("pageshow", () => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "back_forward") refresh();
});
