import "./copy.js";
import { keepHands } from "./hands.js";
import { screenOf } from "./live.js";
import { holdNotices } from "./notices.js";
import { takeRemote } from "./remote.js";

const screen = screenOf("#console");
takeRemote(screen);
keepHands(screen);
holdNotices(screen);

// The request for an address is outside the live region, where typing is safe, and is needed only while the board invites.
const ask = document.querySelector(".ask-address");
addEventListener("htmx:after:swap", () => ask?.toggleAttribute("hidden", !document.querySelector("#console .invitation")));

// A field that has been sent, such as a show of hands, gives the clicker's keys back.
addEventListener("submit", () => document.activeElement instanceof HTMLInputElement && document.activeElement.blur());
