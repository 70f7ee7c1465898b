// Makes each .menu behave as one: it opens into view, and Escape or a press elsewhere closes it.

for (const menu of /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".menu"))) {
  menu.addEventListener("toggle", () => menu.open && menu.lastElementChild?.scrollIntoView({ block: "nearest" }));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
  addEventListener("click", ({ target }) => {
    if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
  });
}
