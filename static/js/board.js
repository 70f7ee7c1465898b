// The projector's page: a toolbar that hides itself, and a bell.

import { screenOf } from "./live.js";
import { takeRemote, toggleFullScreen } from "./remote.js";

const REST_AFTER = 3000;

const screen = screenOf("#live");
if (window === window.top) takeRemote(screen);
else document.body.classList.add("framed");
screen.stayAwakeWhile(".board");

let pointerRests = !screen.find("#controls");
let restTimer = 0;

// The toolbar also stays for a keyboard that is on it, while a menu is open, and while it asks for a second press.
function placeToolbar() {
  const resting = pointerRests && !screen.find(".armed, .menu[open], .toolbar :focus-visible");
  const heightOf = (/** @type {string} */ selector) => screen.find(selector)?.offsetHeight ?? 0;
  const taken = resting ? 0 : heightOf(".toolbar") + heightOf(".question[open] p");
  document.body.style.setProperty("--toolbar", `${heightOf(".toolbar")}px`);
  document.body.classList.toggle("resting", resting);
  document.body.style.setProperty("--share", String(1 - taken / innerHeight));
}

function wake() {
  pointerRests = false;
  placeToolbar();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    pointerRests = true;
    placeToolbar();
  }, REST_AFTER);
}
for (const change of ["focusin", "focusout", "resize", "toggle"]) addEventListener(change, placeToolbar, { capture: true });

// The board shrinks as the toolbar wakes, which must not move a coin from under the hand that is reaching for it.
/** @param {Event} event */
const onCoins = ({ target }) => target instanceof Element && target.closest(".example .coins") !== null;
addEventListener("pointermove", (event) => onCoins(event) || wake());

// A finger that wakes the toolbar must not also press what it could not see.
let blind = false;
addEventListener("pointerdown", (event) => {
  const toolbar = screen.find(".toolbar");
  blind = !onCoins(event) && event.pointerType !== "mouse" && toolbar !== null && getComputedStyle(toolbar).opacity === "0";
  if (!onCoins(event)) wake();
});
addEventListener(
  "click",
  (event) => {
    if (!blind || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

if (pointerRests) placeToolbar();
else wake();

/** Set while the sound is on. @type {AudioContext | undefined} */
let audio;

screen.element.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if ("fullScreen" in target.dataset) toggleFullScreen();
  if ("sound" in target.dataset) {
    audio?.close();
    audio = audio ? undefined : new AudioContext();
    showSound();
    ring(); // so that the teacher can set the volume
  }
});

function showSound() {
  screen.find("[data-sound]")?.setAttribute("aria-pressed", String(Boolean(audio)));
}

let bellWasDue = Boolean(screen.find("[data-bell-due]"));
screen.onPaint = () => {
  placeToolbar();
  showSound();
  const bellIsDue = Boolean(screen.find("[data-bell-due]"));
  if (bellWasDue && !bellIsDue) ring();
  bellWasDue = bellIsDue;

  // The "New code" button changes the board's URL, and a reload must use the new one.
  const page = screen.find("#controls")?.dataset.page;
  if (page && page !== location.pathname) history.replaceState(null, "", page);
};

// A small bell is a few partials that are not quite in tune, the higher dying first.
function ring() {
  if (!audio) return;
  const now = audio.currentTime;
  for (const partial of [1, 2.01, 2.76, 4.1]) {
    const tone = new OscillatorNode(audio, { frequency: 784 * partial });
    const volume = new GainNode(audio);
    const end = now + 2.5 / Math.sqrt(partial);
    volume.gain.setValueAtTime(0.3 / partial, now).exponentialRampToValueAtTime(0.0001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(now);
    tone.stop(end);
  }
}
