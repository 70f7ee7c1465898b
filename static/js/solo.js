// Solo play: a tap shows at once, and a pause comes before the computer's answer or the friend's turn.

import { keepAddress } from "./address.js";
import { playScenes } from "./scenes.js";

const run = /** @type {HTMLElement} */ (document.getElementById("run"));
// On another page the game is a guest, and leaves the address alone.
const remember = run.parentElement?.matches("main") ? keepAddress : () => {};

playScenes(run, {
  remember,
  // The address leads what is shown, so that a reload takes nothing back.
  onPress({ name, value }) {
    if (name !== "take") return;
    const url = new URL(location.href);
    url.searchParams.append("takes", value);
    remember(url.href);
  },
});
