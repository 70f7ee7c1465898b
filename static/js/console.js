import "./copy.js";
import { keepHands } from "./hands.js";
import { screenOf } from "./live.js";
import { holdNotices } from "./notices.js";
import { takeRemote } from "./remote.js";

const screen = screenOf("#console");
takeRemote(screen);
keepHands(screen);
holdNotices(screen);

// The form that asks for the server's URL is outside the live region, so that updates do
// not disturb typing. It is shown only while the board invites students to join.
const ask = document.querySelector(".ask-address");
addEventListener("htmx:after:swap", () => ask?.toggleAttribute("hidden", !document.querySelector("#console .invitation")));

// Blur a field once it is sent, such as a show of hands, so that the clicker's keys work again.
addEventListener("submit", () => document.activeElement instanceof HTMLInputElement && document.activeElement.blur());
