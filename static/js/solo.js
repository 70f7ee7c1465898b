// Solo play: a tap shows at once, and a pause comes before the computer's move or the friend's turn.

import { keepURL } from "./url.js";
import { playScenes } from "./scenes.js";

const run = /** @type {HTMLElement} */ (document.getElementById("run"));
// When the game is embedded in another page, it leaves the URL alone.
const remember = run.parentElement?.matches("main") ? keepURL : () => {};

playScenes(run, {
  remember,
  // Update the URL before the response comes, so that a reload does not undo the move.
  onPress({ name, value }) {
    if (name !== "take") return;
    const url = new URL(location.href);
    url.searchParams.append("takes", value);
    remember(url.href);
  },
});
