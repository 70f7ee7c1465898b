// Saves a show of hands that was typed but not sent, when the lesson moves on or the teacher leaves the page.

/** @param {import("./live.js").Screen} screen */
export function keepHands({ element, outbox }) {
  /** The form that has been typed in since it was last sent. @type {HTMLFormElement | undefined} */
  let unsaved;

  /** @param {HTMLFormElement} form */
  const fields = (form) => Object.fromEntries([...form.querySelectorAll("input")].map(({ name, value }) => [name, value]));

  element.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form?.closest(".hands")) unsaved = target.form;
  });
  element.addEventListener("submit", ({ target }) => {
    if (target === unsaved) unsaved = undefined;
  });
  element.addEventListener("htmx:after:swap", () => {
    if (!unsaved || unsaved.isConnected) return;
    outbox.send(unsaved.action, fields(unsaved));
    unsaved = undefined;
  });
  addEventListener("pagehide", () => unsaved && navigator.sendBeacon(unsaved.action, new URLSearchParams(fields(unsaved))));
}
