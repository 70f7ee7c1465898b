// The one rule for a second click, on every page: a click is ignored if the spot
// under it has just been pressed, or has just shown a different control.
{
  const SETTLE = 550; // milliseconds
  const FINGER = 30; // pixels
  const SLOW_PAGE = 10000; // the longest that a click can take to bring the next page
  const KEY = "lastcoin-click";

  /**
   * @typedef {object} Spot a part of the screen that changed at some time
   * @property {{left: number, top: number, right: number, bottom: number}} box
   * @property {number} time
   * @property {string} [meaning] of the control that was there, unless it was pressed
   * @property {number} [scroll] at that time, unless it was on the previous page
   */

  /** @type {Spot[]} */
  let spots = [];
  /** @type {Spot | undefined} */
  let pressed;
  let down = 0;

  /** @param {Element} control */
  const meaningOf = (control) => ["name", "value", "href"].map((name) => control.getAttribute(name)).join();

  /** @param {Spot[]} changed */
  const note = (changed) => {
    spots = [...spots.filter(({ time }) => time > performance.now() - 4 * SETTLE), ...changed];
  };

  addEventListener("pointerdown", ({ timeStamp }) => (down = timeStamp), true);

  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, target } = event;
    const control = target instanceof Element && target.closest("button, a, summary, label, [type=checkbox], [type=radio], [data-take]");
    if (!control || event.detail === 0) return; // a detail of 0 means a key press
    const unsettled = spots.some(({ box, time, meaning, scroll = scrollY }) =>
      down < time + SETTLE && scroll === scrollY && meaning !== meaningOf(control) &&
      box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
    if (unsettled) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const box = { left: Math.max(left, x - FINGER), top: Math.max(top, y - FINGER), right: Math.min(right, x + FINGER), bottom: Math.min(bottom, y + FINGER) };
    const spot = { box, time: performance.now(), scroll: scrollY };
    pressed = spot;
    if (control.matches("label")) setTimeout(() => note([spot])); // after the click that it passes on to its field
    else note([spot]); // a busy browser can deliver the second click before any timer
  }, true);

  // A form that a script sends does not lead to another page.
  addEventListener("submit", ({ defaultPrevented }) => {
    if (defaultPrevented) pressed = undefined;
  });

  addEventListener("htmx:before:swap", () => {
    const [time, scroll] = [performance.now(), scrollY];
    const controls = [...document.querySelectorAll("button:enabled, a")];
    note(controls.map((control) => ({ box: control.getBoundingClientRect(), time, meaning: meaningOf(control), scroll })));
  });

  // If a click brought this page, treat that spot as having just changed.
  try {
    const box = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    if (box) note([{ box, time: performance.now() }]);
    addEventListener("pagehide", () => {
      if (pressed && performance.now() < pressed.time + SLOW_PAGE) sessionStorage.setItem(KEY, JSON.stringify(pressed.box));
    });
  } catch {
    // A frame may be denied storage.
  }
}
