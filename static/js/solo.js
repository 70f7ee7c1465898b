// Solo play: a tap shows at once, and a pause comes before the computer's answer or the friend's turn.

import { keepAddress } from "./address.js";
import { fetchWithin } from "./stream.js";
import { liftCoins, showTake, takeByKeys } from "./takes.js";
import { Toast } from "./toast.js";

const POST_TIMEOUT = 6000;
const PAUSE = 700;

const run = /** @type {HTMLElement} */ (document.getElementById("run"));
const toast = new Toast(run);
const showLifted = liftCoins(run);
// On another page the game is a guest, and leaves the address alone.
const remember = run.parentElement?.matches("main") ? keepAddress : () => {};
let busy = false;

takeByKeys(run);

run.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (busy || !(button instanceof HTMLButtonElement)) return;
  busy = true;
  const { name, value } = button;
  const [before, address, byKeyboard] = [run.innerHTML, location.href, run.querySelector(":focus-visible")];
  // The address leads what is shown, so that a reload takes nothing back.
  if (name === "take") {
    remember(withTake(value));
    showTake(run, Number(value));
  }

  toast.waitWith(run.dataset.sending ?? "");
  const scenes = await send(button).catch(() => []);
  toast.waitWith("");
  remember(scenes[scenes.length - 1]?.dataset.address ?? address);
  toast.say(scenes.length ? "" : (run.dataset.undelivered ?? ""));
  if (!scenes.length) await show(before);
  for (const { innerHTML, dataset } of scenes) {
    await show(innerHTML);
    // The computer's pause varies, but not with the pile, which would be a tell.
    if (dataset.pause) await wait(dataset.pause === "thinking" ? PAUSE * (1 + Math.random()) : PAUSE);
  }
  // A button loses the focus while it is disabled. Someone on a keyboard wants it back.
  if (byKeyboard) (usable(`[value="${value}"][name=${name}]`) ?? usable("[name=again]") ?? usable(""))?.focus();
  busy = false;
});

/** @param {string} take */
function withTake(take) {
  const url = new URL(location.href);
  url.searchParams.append("takes", take);
  return url.href;
}

/** @param {HTMLButtonElement} button */
async function send(button) {
  const reply = await fetchWithin(POST_TIMEOUT, button.form?.action ?? "", {
    method: "POST",
    headers: { "HX-Request": "true" },
    body: new URLSearchParams({ [button.name]: button.value }),
  });
  return [...new DOMParser().parseFromString(await reply.text(), "text/html").querySelectorAll("template")];
}

/** @param {string} html */
async function show(html) {
  await htmx.swap({ text: html, target: run, swap: "innerMorph", sourceElement: run });
  showLifted();
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} selector
 * @returns {HTMLButtonElement | null}
 */
function usable(selector) {
  return run.querySelector(`button${selector}:enabled`);
}
