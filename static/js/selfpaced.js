// The lesson for one student: a pick shows at once, and each new page starts at its top.

import { playScenes } from "./scenes.js";

const run = /** @type {HTMLElement} */ (document.getElementById("run"));
const currentPage = () => run.querySelector("[data-page]")?.getAttribute("data-page");
let page = currentPage();

/** @param {import("./scenes.js").Press} press */
const isPick = ({ name }) => name === "answer" || name === "seat";

playScenes(run, {
  keepsButtons: isPick,
  onPress: (press) => isPick(press) && showPick(press),
  onScene(press) {
    if (page !== currentPage()) {
      page = currentPage();
      scrollTo(0, 0);
      focus(run.querySelector("h1"));
    } else if (press.value === "next") {
      const verdict = run.querySelector("#verdict, #marks");
      focus(verdict);
      verdict?.scrollIntoView({ block: "center" });
    }
  },
});

/** @param {import("./scenes.js").Press} press */
function showPick({ name, value, fields }) {
  const form = run.querySelector(`[name=seat], [name=poll][value="${fields.get("poll")}"]`)?.closest("form");
  for (const choice of form?.querySelectorAll(`button[name=${name}]`) ?? []) {
    const kept = form?.querySelector("[data-several]") !== null && choice.matches("[aria-pressed=true]");
    choice.setAttribute("aria-pressed", String(kept !== (choice.getAttribute("value") === value)));
  }
}

/**
 * Has a screen reader go on from an element.
 * @param {Element | null} element
 */
function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
