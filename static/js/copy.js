// The buttons that copy a link. They use execCommand, because navigator.clipboard does not exist on plain http.

const COPIED_FOR = 2500;

for (const button of document.querySelectorAll("button")) {
  const { copy = "", ready = "", copied = "", notCopied = "" } = button.dataset;
  const link = document.getElementById(copy);
  if (!link) continue;
  button.hidden = false;
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(link);
    button.textContent = document.execCommand("copy") ? copied : notCopied;
    setTimeout(() => button.replaceChildren(ready), COPIED_FOR);
  });
}
