// A student's page: a tap shows at once, and the server's view then confirms it.

import { screenOf } from "./live.js";
import { liftCoins, showPick, showTake, takeByKeys } from "./takes.js";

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
