// A page that was open during an upgrade has the old styles and scripts, and must reload.

const STATIC = /(\/static\/)(\w+)/;

let reloader = 0;

/** @param {string | null} version that of the server's static files */
export function followUpgrade(version) {
  if (reloader || !version || import.meta.url.match(STATIC)?.[2] === version) return;
  // The reload may have to wait, and new views are drawn meanwhile.
  for (const link of document.querySelectorAll("link")) link.href = link.href.replace(STATIC, `$1${version}`);
  reloader = setInterval(() => {
    if (wouldLoseSomething()) return;
    clearInterval(reloader);
    location.reload();
  }, 500);
}

/** A reload loses unsent taps, lifted coins, typed text and full screen. Offline, it loses the page itself. */
function wouldLoseSomething() {
  const typed = [...document.querySelectorAll("input")].some((field) => field.value !== field.defaultValue);
  return typed || document.fullscreenElement || document.querySelector(".screen[aria-busy=true], .up, .toast:not(:empty)");
}
