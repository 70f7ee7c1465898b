// The PowerPoint add-in. Only a link's token is ever taken from what is pasted
// or saved, so nothing can make the slide show another site.

import { fetchWithin } from "./stream.js";

const SETTING = "boardLink";
const CHECK_TIMEOUT = 8000;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const field = /** @type {HTMLInputElement} */ (part("#link"));
const links = part("main").dataset.links;
const problems = /** @type {Record<string, string>} */ (part("#problem").dataset);

window.Office?.onReady(() => {
  const settings = window.Office?.context?.document?.settings;
  if (settings) start(settings);
});

/** @param {OfficeSettings} settings */
function start(settings) {
  const saved = tokenIn(String(settings.get(SETTING)));
  if (saved) showBoard(saved);
  else reveal("#asking");

  part("#asking").addEventListener("submit", async (event) => {
    event.preventDefault();
    const token = tokenIn(field.value);
    const problem = token ? (await check(token)) || (await save(settings, token)) : whyNoToken(field.value);
    part("#problem").textContent = problem;
    field.setAttribute("aria-invalid", String(Boolean(problem)));
    if (!problem) showBoard(token);
  });
  part("#change").addEventListener("click", () => {
    field.value = ""; // the class may be watching
    reveal("#asking");
    field.focus();
  });
  part("#keep").addEventListener("click", () => reveal("#showing"));
}

/** @param {string} token */
function showBoard(token) {
  part("iframe").setAttribute("src", links + token);
  part("#keep").hidden = false;
  reveal("#showing");
}

/** @param {string} chosen */
function reveal(chosen) {
  for (const selector of ["#waiting", "#asking", "#showing"]) part(selector).hidden = selector !== chosen;
}

/**
 * Links arrive broken across lines, inside other text, or encoded by a mail filter.
 * @param {string} pasted
 */
function tokenIn(pasted) {
  const squeezed = pasted.replace(/[\s\p{Cf}]/gu, "").toUpperCase();
  return /(?:^|(?:\/|%2F)LIVE(?:\/|%2F))([A-Z2-7]{26})/.exec(squeezed)?.[1] ?? "";
}

/** @param {string} pasted */
function whyNoToken(pasted) {
  return /\/(board|j|sessions)\//i.test(pasted) ? problems.oneSession : problems.incomplete;
}

/**
 * Returns what is wrong with a token, if anything.
 * @param {string} token
 */
async function check(token) {
  const reply = await fetchWithin(CHECK_TIMEOUT, `${links}${token}/view`, {}).catch(() => undefined);
  if (reply?.headers.get("Lastcoin-Problem") === "gone") return problems.unknown;
  return reply?.ok ? "" : problems.noAnswer;
}

/**
 * @param {OfficeSettings} settings
 * @param {string} token
 * @returns {Promise<string>} what went wrong, if anything
 */
function save(settings, token) {
  settings.set(SETTING, token);
  return new Promise((resolve) => {
    settings.saveAsync(({ status }) => resolve(status === "succeeded" ? "" : problems.notKept));
  });
}
