// The lesson for one student: a pick shows at once, and each new page starts at its top.

import { playScenes } from "./scenes.js";
import { showPick } from "./takes.js";

const run = /** @type {HTMLElement} */ (document.getElementById("run"));
const currentPage = () => run.querySelector("[data-page]")?.getAttribute("data-page");
let page = currentPage();

/** @param {import("./scenes.js").Press} press */
const isPick = ({ name }) => name === "answer" || name === "seat";

playScenes(run, {
  keepsButtons: isPick,
  onPress(press) {
    const poll = run.querySelector(`[name=seat], [name=poll][value="${press.fields.get("poll")}"]`)?.closest("form");
    if (isPick(press)) showPick(poll, press.fields, press.name);
  },
  onScene(press) {
    if (page !== currentPage()) {
      page = currentPage();
      scrollTo(0, 0);
      focus(run.querySelector("#debrief h2") ?? run.querySelector("h1")); // the debrief's title is hidden
    } else if (press.value === "next") {
      const verdict = run.querySelector("#verdict, #marks");
      focus(verdict);
      verdict?.scrollIntoView({ block: "center" });
    }
  },
});

/**
 * Moves the focus to an element, so that a screen reader reads on from there.
 * @param {Element | null} element
 */
function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
