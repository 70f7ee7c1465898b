// Keeps the dashboard's bar, links and URL in step with the ticks.
// Without this script, the form's buttons still carry them.

import { keepURL, withField } from "./url.js";

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#ticked"));

function follow() {
  if (!form) return;
  const ids = new FormData(form).getAll("id");
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".search input"));
  const unsearched = [...fields].some((field) => field.value !== field.defaultValue);
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-some]"))) {
    const { listed = "", typed = "", some = "" } = label.dataset;
    const unticked = unsearched ? typed : listed;
    label.textContent = ids.length > 0 ? some.replace("#", String(ids.length)) : unticked;
  }
  form.classList.toggle("some", ids.length > 0);
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("[data-carries-ticks]"))) {
    link.href = withField(link.href, form, "id");
  }
  const here = withField(location.href, form, "id");
  if (here !== location.href) keepURL(here);
}

addEventListener("input", follow);
addEventListener("pageshow", follow); // Back restores ticks without an event
