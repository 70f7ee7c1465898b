// Keys for the game on the board: 2 takes two, or among several piles B and then 2. Backspace takes a move back.

import { characterOf, isShortcut } from "./input.js";

/** @param {import("./live.js").Screen} screen */
export function playExampleByKeys(screen) {
  let pile = "";
  addEventListener("keydown", (event) => {
    if (!isShortcut(event) || !screen.find("#example")) return;
    const key = characterOf(event).toUpperCase();
    if (event.key === "Backspace") screen.find("[name=control][value=undo]")?.click();
    else if (/\d/.test(key)) screen.find(`[name=take]:is([value="${key}"], [value="${pile}${key}"])`)?.click();
    if (key) pile = /\d/.test(key) ? "" : key;
  });
}
