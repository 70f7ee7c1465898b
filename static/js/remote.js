// The teacher's keys. A clicker is a keyboard that sends PageDown and PageUp.

import "./menu.js";
import { playExampleByKeys } from "./example.js";
import { characterOf, isShortcut } from "./input.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
};

const CLICKER = ["PageDown", "PageUp"];
const SWITCHES = ["pause", "resume", "lock", "unlock"];
const SIDEWAYS = ["ArrowLeft", "ArrowRight"];

/** @param {import("./live.js").Screen} screen */
export function takeRemote(screen) {
  playExampleByKeys(screen);

  addEventListener("keydown", (event) => {
    // A held Enter would press the focused button again and again, second presses and all.
    if (event.repeat && event.target instanceof HTMLButtonElement && event.key !== "Tab") event.preventDefault();
    // A clicker also works while hands are being typed in, and static/js/hands.js then saves them.
    const clicked = CLICKER.includes(event.key) && !event.repeat && document.activeElement?.closest(".hands");
    if (!isShortcut(event) && !clicked) return;
    const action = ACTIONS[event.key];
    if (action && !scrollsBox(event.key)) {
      event.preventDefault();
      press(screen, action);
    }
    if (event.key === "Escape" && (screen.outbox.waiting.length || screen.find("#do-cancel"))) press(screen, "cancel");
    if (characterOf(event) === "f") toggleFullScreen();
  });

  // A keyboard stays on Pause when it turns into Resume, although that is another element.
  /** @type {Element | null} */
  let place = null;
  screen.element.addEventListener("htmx:before:swap", () => {
    place = document.querySelector(".dock div > :focus-visible")?.parentElement ?? null;
  });
  screen.element.addEventListener("htmx:after:settle", () => {
    const button = place?.querySelector("button");
    if (button && SWITCHES.includes(button.value) && document.activeElement === document.body) button.focus();
  });

  screen.element.addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("button, summary");
    if (!(control instanceof HTMLElement) || event.detail === 0) return;
    // What was clicked would otherwise keep the space bar for itself.
    control.blur();
  });
}

/**
 * Whether the key belongs to a box that has the focus and more than it can show, like the preview's phone.
 * @param {string} key
 */
function scrollsBox(key) {
  const box = document.activeElement?.closest("[tabindex='0']");
  return Boolean(box && box.scrollHeight > box.clientHeight) && !SIDEWAYS.includes(key);
}

/**
 * Sends an action even if its button is not shown: a press still on its way may be about to bring it.
 * @param {import("./live.js").Screen} screen
 * @param {string} action
 */
function press(screen, action) {
  const form = screen.find("#controls form");
  if (form instanceof HTMLFormElement) screen.outbox.send(form.getAttribute("action") ?? "", { action, revision: form.revision.value });
  else screen.toast.say(document.querySelector("main")?.dataset.noControls ?? "");
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // a frame may not be allowed to
}
