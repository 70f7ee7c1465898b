// Copy buttons. They copy a selection, because navigator.clipboard does not exist on plain http.

const COPIED_FOR = 2500;

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("button[data-copy]"))) {
  const { copy = "", ready = "", copied = "", notCopied = "" } = button.dataset;
  button.hidden = false;
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(/** @type {HTMLElement} */ (document.getElementById(copy)));
    button.textContent = document.execCommand("copy") ? copied : notCopied;
    setTimeout(() => {
      button.textContent = ready;
    }, COPIED_FOR);
  });
}
