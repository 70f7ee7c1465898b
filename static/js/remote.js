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
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || event.detail === 0) return;
    // The second half of a double click is no deliberate second press.
    if (event.detail > 1 && button.name === "action") event.preventDefault();
    // A clicked button would otherwise keep the space bar for itself.
    button.blur();
  });
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // a frame may not be allowed to
}
