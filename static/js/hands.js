// Saves a show of hands that was typed but not sent, when the lesson moves on or the teacher leaves the page.

/** The form that has been typed in since it was last sent. @type {HTMLFormElement | undefined} */
let unsaved;

function save() {
  if (!unsaved) return;
  const body = new URLSearchParams([...unsaved.querySelectorAll("input")].map(({ name, value }) => [name, value]));
  // The stream shows the outcome. If the request fails, the console goes on asking for the hands.
  fetch(unsaved.action, { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true }).catch(() => {});
  unsaved = undefined;
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.form?.closest(".hands")) unsaved = target.form;
});
addEventListener("submit", ({ target }) => {
  if (target === unsaved) unsaved = undefined;
});
addEventListener("htmx:after:swap", () => {
  if (!unsaved?.isConnected) save();
});
addEventListener("pagehide", save);
