// Copy buttons. They copy a selection, because navigator.clipboard does not exist on plain http.

const COPIED_FOR = 2500;

document.documentElement.classList.add("copies"); // which shows the buttons

addEventListener("click", ({ target: button }) => {
  if (!(button instanceof HTMLElement) || !button.dataset.copy) return;
  const { copy, copied = "", notCopied = "" } = button.dataset;
  const label = button.textContent;
  getSelection()?.selectAllChildren(/** @type {HTMLElement} */ (document.getElementById(copy)));
  button.textContent = document.execCommand("copy") ? copied : notCopied;
  if (label === copied || label === notCopied) return; // an earlier press will put the label back
  setTimeout(() => {
    button.textContent = label;
  }, COPIED_FOR);
});
