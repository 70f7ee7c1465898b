// A student's page: a tap shows at once, and the server's view then confirms it.

import { isShortcut, screenOf } from "./live.js";

const screen = screenOf("#phone");

screen.onTap = (button) => {
  if (button.name === "take") showTake(Number(button.value));
  if (button.name === "seat") {
    for (const choice of screen.element.querySelectorAll("[name=seat]")) {
      choice.setAttribute("aria-pressed", String(choice === button));
    }
  }
};

/** @param {number} take */
function showTake(take) {
  const coins = [...screen.element.querySelectorAll(".pile i")];
  for (const coin of coins.slice(-take)) coin.classList.add("lifted");
  for (const button of screen.element.querySelectorAll("button")) button.disabled = true;
  screen.find(".left b")?.replaceChildren(String(coins.length - take));
}

addEventListener("keydown", (event) => {
  if (isShortcut(event) && /^\d$/.test(event.key)) screen.find(`[name=take][value="${event.key}"]`)?.click();
});
