// Holds the console's notices in place within a step, so that a remedy never moves from under a thumb.
// A new notice goes below the others, and one that goes leaves a gap for as long as any stands below it.

/** @param {import("./live.js").Screen} screen */
export function holdNotices(screen) {
  /** Each row's notice, and the greatest height that it has had. @type {{id: string, height: number}[]} */
  let rows = [];
  let scene = "";

  function hold() {
    const list = screen.find("#notices");
    if (!list) return;
    const now = `${screen.find(".where b")?.textContent} ${innerWidth}`;
    if (now !== scene) {
      [rows, scene] = [[], now];
      document.body.style.removeProperty("min-height");
    }
    const notices = /** @type {HTMLElement[]} */ ([...list.children]);
    while (rows.length && !notices.some(({ id }) => id === rows[rows.length - 1].id)) rows.pop();
    for (const notice of notices) {
      if (!rows.some(({ id }) => id === notice.id)) rows.push({ id: notice.id, height: 0 });
      const row = rows.findIndex(({ id }) => id === notice.id);
      notice.style.gridRow = String(row + 1);
      rows[row].height = Math.max(rows[row].height, notice.getBoundingClientRect().height);
    }
    list.style.gridTemplateRows = rows.map(({ height }) => `minmax(${height}px, auto)`).join(" ");
    // A page that got shorter while scrolled to its end would slide down.
    document.body.style.setProperty("min-height", `${document.body.getBoundingClientRect().height}px`);
  }

  screen.element.addEventListener("htmx:after:settle", hold);
  addEventListener("resize", hold);
  document.fonts.ready.then(hold);
}
