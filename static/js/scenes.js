// For pages on which one person plays: each press is posted, and the response is the scenes to show in turn.

import { keepURL } from "./url.js";
import { fetchWithin } from "./stream.js";
import { liftCoins, showTake, takeByKeys } from "./takes.js";
import { Toast } from "./toast.js";

const POST_TIMEOUT = 6000;
const PAUSE = 700;
const CONFLICT = 409;

/**
 * @typedef {object} Press
 * @property {string} name the button's
 * @property {string} value the button's
 * @property {URLSearchParams} fields
 * @property {boolean} byKeyboard
 */

/**
 * @param {HTMLElement} run the region that the scenes fill
 * @param {object} hooks
 * @param {(url: string) => void} [hooks.remember] keeps the URL that a press has led to
 * @param {(press: Press) => void} [hooks.onPress] shows a press that the server has yet to confirm
 * @param {(press: Press) => void} [hooks.onScene] runs after each scene that a press has led to
 * @param {(press: Press) => boolean} [hooks.keepsButtons] whether the page's buttons mean the same after a press, so that others may wait behind it
 */
export function playScenes(run, { remember = keepURL, onPress, onScene, keepsButtons }) {
  const toast = new Toast(run);
  const showLifted = liftCoins(run);
  /** The press that is being sent, and those that wait behind it. @type {Press[]} */
  const presses = [];
  let confirmed = run.innerHTML;

  takeByKeys(run);

  run.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || !presses.every((press) => keepsButtons?.(press))) return;
    const { name, value } = button;
    const fields = new URLSearchParams([...new FormData(button.form ?? undefined)].map(([key, held]) => [key, String(held)]));
    fields.set(name, value);
    const press = { name, value, fields, byKeyboard: run.querySelector(":focus-visible") !== null };
    const url = location.href;
    if (name === "take") showTake(run, Number(value));
    onPress?.(press);
    if (presses.push(press) > 1) return;
    for (let sent = true; presses.length; presses.splice(0, sent ? 1 : presses.length)) sent = await send(presses[0], url);
  });

  /**
   * @param {Press} press
   * @param {string} url the page's, before the first press that is waiting
   * @returns {Promise<boolean>} whether it got through
   */
  async function send(press, url) {
    toast.waitWith(run.dataset.sending ?? "");
    const { scenes, refusal } = await post(run.querySelector("form")?.getAttribute("action") ?? "", press.fields).catch(() => ({ scenes: [], refusal: "" }));
    toast.waitWith("");
    toast.say(scenes.length ? "" : refusal || (run.dataset.undelivered ?? ""));
    if (!scenes.length) {
      if (press.name === "take") remember(url);
      await show(confirmed);
      return false;
    }
    remember(scenes[scenes.length - 1].dataset.address ?? url);
    for (const { innerHTML, dataset } of scenes) {
      confirmed = innerHTML;
      await show(innerHTML);
      presses.slice(1).forEach((waiting) => void onPress?.(waiting));
      // A button loses the focus while it is disabled. Someone on a keyboard wants it back.
      if (press.byKeyboard && !run.querySelector(":focus:enabled")) (usable(`[name=${press.name}][value="${press.value}"]`) ?? usable(""))?.focus();
      onScene?.(press);
      // The computer's pause varies, but not with the pile, which would give the traps away.
      if (dataset.pause) await wait(dataset.pause === "thinking" ? PAUSE * (1 + Math.random()) : PAUSE);
    }
    return true;
  }

  /** @param {string} html */
  async function show(html) {
    await htmx.swap({ text: html, target: run, swap: "innerMorph", sourceElement: run });
    showLifted();
  }

  /**
   * @param {string} selector
   * @returns {HTMLButtonElement | null}
   */
  function usable(selector) {
    return run.querySelector(`button${selector}:enabled`);
  }
}

/**
 * @param {string} url
 * @param {URLSearchParams} body
 */
async function post(url, body) {
  const response = await fetchWithin(POST_TIMEOUT, url, { method: "POST", headers: { "HX-Request": "true" }, body });
  const text = await response.text();
  return { scenes: [...new DOMParser().parseFromString(text, "text/html").querySelectorAll("template")], refusal: response.status === CONFLICT ? text : "" };
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
