// Saves a show of hands that was typed but not sent, when the teacher presses something else or leaves the page,
// or a view takes the form away.

/** @param {import("./live.js").Screen} screen */
export function keepHands({ element, outbox }) {
  /** The form that has been typed in since it was last sent. @type {HTMLFormElement | undefined} */
  let unsaved;
  /** How many actions the page had sent when it was last typed in. */
  let sentBefore = 0;

  /** @param {HTMLFormElement} form */
  const fields = (form) => Object.fromEntries([...form.querySelectorAll("input")].map(({ name, value }) => [name, value]));

  element.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form?.closest(".hands")) [unsaved, sentBefore] = [target.form, outbox.count];
  });
  element.addEventListener("submit", ({ target }) => {
    if (target === unsaved) unsaved = undefined;
  });
  element.addEventListener("htmx:after:swap", () => {
    if (!unsaved || (unsaved.isConnected && outbox.count === sentBefore)) return;
    outbox.send(unsaved.action, fields(unsaved));
    unsaved = undefined;
  });
  addEventListener("pagehide", () => unsaved && navigator.sendBeacon(unsaved.action, new URLSearchParams(fields(unsaved))));
}
