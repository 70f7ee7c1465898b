// A live region: paints the newest view, runs its clock and delivers its taps.

import { fetchWithin, Stream } from "./stream.js";

// Every action names what it answers, so sending one again is always safe.
const RETRY_AFTER = [300, 700, 1500, 2500];
const POST_TIMEOUT = 4000;
const ECHO = 700; // a stream that has not shown a tap by now may be dead
const LAST_SECONDS = 10;

export class Screen {
  /** Called when a button's action sets off. @type {(button: HTMLButtonElement) => void} */
  onTap = () => {};
  /** Called after each new view. @type {() => void} */
  onPaint = () => {};

  #html;
  #version;
  /** Epochs of the room that a restart has left behind. @type {Set<string>} */
  #retired = new Set();
  #bell = 0;
  #sending = 0;
  #offline = false;
  #trouble = "";
  /** The button that a keyboard was last on. @type {HTMLButtonElement | undefined} */
  #focused;
  #stream;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#html = element.innerHTML;
    this.#version = versionOf(this.#html);
    this.#stream = new Stream(
      element.dataset.feed ?? "",
      (html) => this.#paint(html),
      (offline) => {
        this.#offline = offline;
        this.#report();
      },
      // A board may be on show though the browser thinks it covered, as in a slide.
      element.closest(".projector") !== null,
    );
    element.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
      ctx.fetch = (url, request) => this.#deliver(url, request);
      if (ctx.request.submitter) this.onTap(ctx.request.submitter);
    });
    element.addEventListener("focusin", ({ target }) => {
      this.#focused = target instanceof HTMLButtonElement && target.matches(":focus-visible") ? target : undefined;
    });
    this.#setClock();
    setInterval(() => this.#tick(), 200);
  }

  /** @param {string} html */
  #paint(html) {
    const [next, last] = [versionOf(html), this.#version];
    if (this.#retired.has(next.epoch) || (next.epoch === last.epoch && next.number < last.number)) return;
    if (next.epoch !== last.epoch) this.#retired.add(last.epoch);
    const isNews = next.epoch !== last.epoch || next.number > last.number;
    if (!isNews && this.#sending > 0) return; // it would take back what the tap has shown
    if (isNews) this.#trouble = "";
    [this.#html, this.#version] = [html, next];
    this.#draw();
    this.#setClock();
    this.#report();
    this.onPaint();
  }

  #draw() {
    htmx.swap({ text: this.#html, target: this.element, swap: "innerMorph", sourceElement: this.element });
    // A button loses the focus while it is disabled. Someone on a keyboard wants it back.
    if (this.#focused && document.activeElement === document.body) {
      const { name, value } = this.#focused;
      const again = this.find(`[name="${name}"][value="${value}"]:enabled`) ?? this.find("[name=take]:enabled");
      again?.focus();
    }
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.element.querySelector(selector);
  }

  // The server says how long is left, so the device's own time of day is never used.
  #setClock() {
    this.#bell = performance.now() + Number(this.find("[data-left]")?.dataset.left);
    this.#tick();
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
   * Sends an action until the server answers, or says that it could not.
   * @param {string} url
   * @param {RequestInit} request
   */
  async #deliver(url, request) {
    const before = this.#version;
    let reply;
    this.#sending++;
    for (const pause of [0, ...RETRY_AFTER]) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      reply = await fetchWithin(POST_TIMEOUT, url, request).catch(() => undefined);
      if (reply && reply.status < 500) break;
    }
    this.#sending--;
    this.#trouble = "";
    const html = reply?.status === 200 ? await reply.text().catch(() => "") : "";
    if (html.includes("data-view=")) {
      this.#paint(html);
    } else if (reply?.status === 204) {
      if (this.#stream.streaming) setTimeout(() => this.#version === before && this.#stream.restart(), ECHO);
      else this.#stream.poll();
    } else {
      const { notSaved, undelivered } = this.element.dataset;
      this.#trouble = (reply?.headers.has("Lastcoin-Not-Saved") ? notSaved : undelivered) ?? "";
      this.#draw(); // takes back whatever the tap showed
      this.#tick();
      this.#stream.poll();
    }
    this.#report();
    return new Response(null, { status: 204 });
  }

  #report() {
    const toast = this.element.nextElementSibling;
    const text = this.#trouble || (this.#offline ? (this.element.dataset.offline ?? "") : "");
    if (toast && toast.textContent !== text) toast.textContent = text;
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

/**
 * Whether a key press is a plain, single one that no field or button has a claim on.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof Element)) return false;
  const typing = event.target.closest("input, textarea, select");
  return !typing && !(event.key === " " && event.target.matches(":is(button, summary):focus-visible"));
}
