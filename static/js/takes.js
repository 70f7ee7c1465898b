// Taking coins and picking answers, in class and alone.

import { characterOf, isShortcut } from "./input.js";

/**
 * Shows a take at once, before the server confirms it.
 * @param {Element} table
 * @param {number} take
 */
export function showTake(table, take) {
  const coins = [...table.querySelectorAll(".pile i")];
  for (const coin of coins.slice(-take)) coin.classList.add("lifted");
  for (const button of table.querySelectorAll("button")) button.disabled = true;
  table.querySelector(".left b")?.replaceChildren(String(coins.length - take));
}

/**
 * Lights a poll's choices as a tap will leave them.
 * @param {HTMLFormElement | null | undefined} poll
 * @param {URLSearchParams} sent
 * @param {string} name of the choices' buttons
 */
export function showPick(poll, sent, name) {
  if (!poll) return;
  const [tapped, choices] = [sent.get(name) ?? "", [...poll.querySelectorAll("button")]];
  const picked = sent.get("picked")?.split("|"); // only where several may be picked
  for (const choice of choices) {
    if (choice.value === tapped) choice.setAttribute("aria-pressed", String(!picked?.includes(tapped)));
    else if (!picked) choice.setAttribute("aria-pressed", "false");
  }
  if (picked) poll.picked.value = choices.filter((choice) => choice.matches("[aria-pressed=true]")).map(({ value }) => value).join("|");
}

/** @param {HTMLElement} table */
export function takeByKeys(table) {
  // A held Enter would go on to play the next turn, which on a shared device is the partner's.
  table.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  addEventListener("keydown", (event) => {
    const button = table.querySelector(`[name=take][value="${characterOf(event)}"]`);
    if (button instanceof HTMLElement && isShortcut(event)) button.click();
  });
}

// A tap on a numbered coin presses the button for that take.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.take) return;
  const button = target.closest(".phone")?.querySelector(`[name=take][value="${target.dataset.take}"]`);
  if (button instanceof HTMLElement) button.click();
});

/** How each arrow steps through the piles and through their takes. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, 1], ArrowRight: [0, -1] };

/**
 * Among several piles a tap only lifts coins, and the large button takes them.
 * @param {HTMLElement} table
 * @returns {() => void} what to call after each repaint
 */
export function liftCoins(table) {
  /** The lifted coins, and the turn for which they were lifted. */
  let lifted = { turn: "", pile: "", take: 0 };

  const turn = () => ["game", "turn"].map((name) => table.querySelector(`[name=${name}]`)?.getAttribute("value")).join();
  const coins = () => [.../** @type {NodeListOf<HTMLButtonElement>} */ (table.querySelectorAll(".rows button"))];
  const large = () => /** @type {HTMLButtonElement} */ (table.querySelector("#take"));

  /** The takes that the rules allow from a pile, smallest first. @param {string} pile */
  const takesFrom = (pile) => coins().filter(({ value }) => value[0] === pile).map(({ value }) => Number(value.slice(1))).reverse();
  /** @type {(pile: string, take: number) => HTMLButtonElement | undefined} */
  const coinFor = (pile, take) => coins().find(({ value }) => value === pile + take);

  /** Shows the lifted coins. A repaint knows nothing of them. */
  function show() {
    if (lifted.turn !== turn()) lifted = { turn: turn(), pile: "", take: 0 };
    const first = coinFor(lifted.pile, lifted.take);
    const up = [...(first?.closest(".rows > div")?.querySelectorAll("i") ?? [])].slice(-lifted.take);
    for (const coin of table.querySelectorAll(".rows i")) coin.parentElement?.classList.toggle("up", up.some((other) => other === coin));
    if (first) Object.assign(large(), { value: first.value, textContent: first.getAttribute("aria-label"), disabled: first.disabled });
  }

  /**
   * Lifts so many coins, if the rules allow that take.
   * @param {string} pile
   * @param {number} take
   * @param {boolean} byKey whether Enter should now take them
   */
  function lift(pile, take, byKey) {
    if (!coinFor(pile, take)) return;
    lifted = { turn: turn(), pile, take };
    show();
    if (byKey) large().focus();
  }

  table.addEventListener("click", (event) => {
    const coin = coins().find((button) => event.composedPath().includes(button));
    if (!coin) return;
    event.preventDefault();
    lift(coin.value[0], Number(coin.value.slice(1)), event.detail === 0);
  }, true);

  // A preview's phone shares the keyboard with the console, so it hears keys only while it has the focus.
  (table.closest("section") ?? document.body).addEventListener("keydown", (event) => {
    const piles = [...new Set(coins().map(({ value }) => value[0]))];
    if (!piles.length || !isShortcut(event)) return;
    const [key, arrow] = [characterOf(event).toUpperCase(), ARROWS[event.key]];
    const pile = lifted.pile || piles[0];
    if (piles.includes(key)) lift(key, 1, true);
    else if (Number(key)) lift(pile, Number(key), true);
    else if (!arrow) return;
    else if (!lifted.pile) lift(pile, 1, true);
    else if (arrow[0]) lift(piles[piles.indexOf(pile) + arrow[0]], 1, true);
    else lift(pile, takesFrom(pile)[takesFrom(pile).indexOf(lifted.take) + arrow[1]], true);
    event.preventDefault();
    event.stopPropagation();
  });

  return show;
}
