// The teacher's keys. A clicker is a keyboard that sends PageDown and PageUp.

import { isShortcut } from "./live.js";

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

/** @param {import("./live.js").Screen} screen */
export function takeRemote(screen) {
  addEventListener("keydown", (event) => {
    // A held Enter would press the focused button again and again, second presses and all.
    if (event.repeat && event.target instanceof HTMLButtonElement && event.key !== "Tab") event.preventDefault();
    const action = ACTIONS[event.key];
    const button = action && screen.find(`#do-${action}`);
    if (button && isShortcut(event)) {
      event.preventDefault();
      button.click();
    }
    if (event.key === "Escape") screen.find("#do-cancel")?.click();
    if (event.key.toLowerCase() === "f" && isShortcut(event)) toggleFullScreen();
  });

  screen.element.addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("button, summary");
    if (!(control instanceof HTMLElement) || event.detail === 0) return;
    // The second half of a double click is no deliberate press, but for the controls that are meant to be repeated.
    if (event.detail > 1 && control.matches("[name=action]:not([value=extend], [value=back])")) event.preventDefault();
    // What was clicked would otherwise keep the space bar for itself.
    control.blur();
  });
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // a frame may not be allowed to
}
