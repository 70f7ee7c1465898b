// A live region: draws the newest view, shows unsaved actions over it, and runs its clock.

import { Outbox } from "./outbox.js";
import { Stream } from "./stream.js";
import { Toast } from "./toast.js";

const LAST_SECONDS = 10;
const LONGEST_TRANSIT = 6000; // by then every request has ended or been given up

/** @typedef {import("./outbox.js").Action} Action */

export class Screen {
  /** Shows an action that is waiting. It is called at the press, and again over each new view. @type {(action: Action) => void} */
  onWaiting = () => {};
  /** Tells of an action's outcome. The refusal is empty if it was saved. @type {(action: Action, refusal: string) => void} */
  onSettled = (_, refusal) => refusal && this.toast.say(refusal);
  /** Called after each drawing of the view. @type {() => void} */
  onPaint = () => {};

  #html;
  /** The epochs from before a restart, whose views are ignored. @type {Set<string>} */
  #retired = new Set();
  #bell = 0;
  /** The button that a keyboard was last on. @type {HTMLButtonElement | undefined} */
  #focused;
  #stream;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.toast = new Toast(element);
    this.#html = element.innerHTML;
    this.outbox = new Outbox(element, {
      pressed: (action) => {
        this.toast.say("");
        this.#showWaiting([action]);
      },
      settled: (action, refusal) => {
        this.onSettled(action, refusal);
        if (refusal) queueMicrotask(() => this.#draw(this.#html)); // takes back what the press showed
      },
      refresh: () => this.#stream.poll(),
    });
    this.#stream = new Stream(element, this.outbox.page, {
      view: (html) => this.#draw(html),
      trouble: (text) => this.toast.stand(text ?? this.#phrase("offline")),
    });
    element.addEventListener("htmx:config:request", () => this.#stream.doubt());
    element.addEventListener("htmx:before:swap", (event) => this.#accept(event.detail.ctx.text) || event.preventDefault());
    element.addEventListener("htmx:after:settle", () => this.#drawn());
    element.addEventListener("focusin", ({ target }) => {
      this.#focused = target instanceof HTMLButtonElement && target.matches(":focus-visible") ? target : undefined;
    });
    this.#setClock(this.#html);
    this.#tick();
    setInterval(() => this.#tick(), 200);
  }

  /**
   * Keeps the display on while an element matches selector. Browsers allow this only over https.
   * @param {string} selector
   */
  stayAwakeWhile(selector) {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    const follow = () => {
      if (this.find(selector) && !document.hidden) {
        lock ??= navigator.wakeLock?.request("screen").catch(() => undefined); // a low battery may refuse
      } else {
        lock?.then((held) => held?.release());
        lock = undefined;
      }
    };
    this.element.addEventListener("htmx:after:swap", follow);
    document.addEventListener("visibilitychange", follow);
    follow();
  }

  /** @param {string} html */
  #draw(html) {
    htmx.swap({ text: html, target: this.element, swap: "innerMorph", sourceElement: this.element });
  }

  /**
   * Reports whether html is a view, and no older than the one shown. A stream, a poll and a response can cross.
   * @param {string} [html]
   */
  #accept(html = "") {
    const [next, last] = [versionOf(html), versionOf(this.#html)];
    if (!next.epoch || this.#retired.has(next.epoch) || (next.epoch === last.epoch && next.number < last.number)) return false;
    if (next.epoch !== last.epoch) {
      this.#retired.add(last.epoch);
      // Only for a while: after two quick restarts, a late view can retire the live epoch.
      setTimeout(() => this.#retired.delete(last.epoch) && this.#stream.poll(), LONGEST_TRANSIT);
      this.#stream.poll(); // whose response says whether the server was upgraded
    }
    if (html !== this.#html) this.#setClock(html);
    this.#html = html;
    return true;
  }

  #drawn() {
    this.#tick();
    this.outbox.readReceipt();
    this.onPaint();
    this.#showWaiting(this.outbox.waiting);
    if (this.#focused && document.activeElement === document.body) this.#refocus(this.#focused);
  }

  /** @param {Action[]} actions */
  #showWaiting(actions) {
    const busy = this.outbox.waiting.length > 0;
    this.element.setAttribute("aria-busy", String(busy));
    this.toast.waitWith(busy ? this.#phrase("sending") : "");
    for (const action of actions) {
      const { button, form } = action;
      if (button instanceof HTMLButtonElement && (!button.name || form.get(button.name) === button.value)) button.classList.add("waiting");
      this.onWaiting(action);
    }
  }

  /**
   * A button loses the focus while it is disabled. Someone on a keyboard wants it back.
   * @param {HTMLButtonElement} button
   */
  #refocus(button) {
    if (button.isConnected && !button.disabled) button.focus();
    else (this.find(`[name="${button.name}"][value="${button.value}"]:enabled`) ?? this.find("[name=take]:enabled"))?.focus();
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.element.querySelector(selector);
  }

  /**
   * The server says how long is left, so the device's own time of day is never used.
   * @param {string} html
   */
  #setClock(html) {
    this.#bell = performance.now() + Number(/data-left="(\d+)"/.exec(html)?.[1]);
  }

  #tick() {
    const seconds = Math.max(0, Math.ceil((this.#bell - performance.now()) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    for (const clock of this.element.querySelectorAll("[data-left]")) {
      if (clock.textContent !== text) clock.textContent = text;
      clock.classList.toggle("closing", seconds <= LAST_SECONDS);
    }
  }

  /**
   * The region carries the stock phrases, and the view any that the teacher has reworded.
   * @param {"offline" | "sending"} name
   */
  #phrase(name) {
    return this.find("[data-view]")?.dataset[name] ?? this.element.dataset[name] ?? "";
  }
}

/** @param {string} html */
function versionOf(html) {
  const [, epoch = "", number = "0"] = /data-view="(\w+)\.(\d+)"/.exec(html) ?? [];
  return { epoch, number: Number(number) };
}

/**
 * Starts the live region that holds the element matching selector.
 * @param {string} selector
 */
export function screenOf(selector) {
  const element = document.querySelector(selector)?.closest(".screen");
  if (!(element instanceof HTMLElement)) throw new Error(`no live region holds ${selector}`);
  return new Screen(element);
}
