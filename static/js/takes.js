// Taking coins, on a student's phone and in solo play.

import { characterOf, isShortcut } from "./input.js";

/**
 * Shows a take at once, before the server confirms it.
 * @param {Element} table
 * @param {number} take
 */
export function showTake(table, take) {
  const coins = [...table.querySelectorAll(".pile i")];
  for (const coin of coins.slice(-take)) coin.classList.add("lifted");
  for (const button of table.querySelectorAll("button")) button.disabled = true;
  table.querySelector(".left b")?.replaceChildren(String(coins.length - take));
}

/** @param {HTMLElement} table */
export function takeByKeys(table) {
  // A held Enter would go on to play the next turn, which on a shared device is the partner's.
  table.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  addEventListener("keydown", (event) => {
    const button = table.querySelector(`[name=take][value="${characterOf(event)}"]`);
    if (button instanceof HTMLElement && isShortcut(event)) button.click();
  });
}

// A tap on a numbered coin presses the button for that take.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.take) return;
  const button = target.closest(".phone")?.querySelector(`[name=take][value="${target.dataset.take}"]`);
  if (button instanceof HTMLElement) button.click();
});
