// Turns a board's SVG into a PNG. The browser draws it, because it has fonts for whatever script the teacher wrote in.

for (const button of document.querySelectorAll("button")) {
  const picture = document.getElementById(button.dataset.png ?? "");
  if (!(picture instanceof HTMLImageElement)) continue;
  button.hidden = false;
  button.addEventListener("click", () => savePNG(picture));
}

/** @param {HTMLImageElement} picture */
async function savePNG(picture) {
  const toast = /** @type {HTMLElement} */ (document.querySelector(".toast"));
  const { prefix = "" } = /** @type {HTMLElement} */ (picture.closest(".pictures")).dataset;
  // The class may have played on since the page was opened, and only a new URL makes a browser ask again.
  const url = new URL(picture.src);
  url.searchParams.set("at", String(Date.now()));
  picture.src = url.href;
  try {
    await picture.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.naturalWidth, height: picture.naturalHeight });
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    Object.assign(document.createElement("a"), { href: canvas.toDataURL("image/png"), download: `${prefix}${picture.id}.png` }).click();
    toast.replaceChildren();
  } catch {
    toast.replaceChildren(toast.dataset.notLoaded ?? "");
  }
}
