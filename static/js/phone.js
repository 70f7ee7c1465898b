// A student's page: a tap shows at once, and the server's view then confirms it.

import { screenOf } from "./live.js";
import { liftCoins, showTake, takeByKeys } from "./takes.js";

const screen = screenOf("#phone");
takeByKeys(screen.element);
screen.onPaint = liftCoins(screen.element);
screen.stayAwakeWhile(".clock");

// The teacher has changed the session's language, and what lies around the view must follow.
const language = screen.find("#phone")?.lang; // a preview's page may be in another
addEventListener("htmx:after:swap", () => screen.find("#phone")?.lang === language || location.reload());

screen.onWaiting = ({ form }) => {
  const asks = (/** @type {string} */ name) => screen.find(`[name=${name}][value="${form.get(name)}"]`);
  if (form.has("take") && asks("game") && asks("turn")) showTake(screen.element, Number(form.get("take")));
  if (form.has("seat")) showPick(asks("seat")?.closest("form"), form, "seat");
  if (form.has("answer")) showPick(asks("poll")?.closest("form"), form, "answer");
};

/**
 * Lights a poll's choices as a tap will leave them.
 * @param {HTMLFormElement | null | undefined} poll
 * @param {URLSearchParams} sent
 * @param {string} name of the choices' buttons
 */
function showPick(poll, sent, name) {
  if (!poll) return;
  const [tapped, choices] = [sent.get(name) ?? "", [...poll.querySelectorAll("button")]];
  const picked = sent.get("picked")?.split("|"); // only where several may be picked
  for (const choice of choices) {
    if (choice.value === tapped) choice.setAttribute("aria-pressed", String(!picked?.includes(tapped)));
    else if (!picked) choice.setAttribute("aria-pressed", "false");
  }
  if (picked) poll.picked.value = choices.filter((choice) => choice.matches("[aria-pressed=true]")).map(({ value }) => value).join("|");
}
