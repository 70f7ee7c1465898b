// Keeps a puzzle's marks in its URL as they are made. Without
// this script, they get there with the next press.

import { keepURL, withField } from "./url.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".stop form"));

form.querySelector("#chart")?.addEventListener("change", () => keepURL(withField(location.href, form, "mark")));
