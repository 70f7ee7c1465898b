// Makes each .menu behave as one: it opens into view, and Escape or a press elsewhere closes it.
// The listeners are on the window, because a live screen's menus come and go.

const openMenus = () => /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".menu[open]"));

addEventListener(
  "toggle",
  ({ target }) => target instanceof Element && target.matches(".menu[open]") && target.lastElementChild?.scrollIntoView({ block: "nearest" }),
  { capture: true },
);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
});
addEventListener("click", ({ target, isTrusted }) => {
  if (!isTrusted) return; // a key that stands for a button
  for (const menu of openMenus()) if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
});
