// A live region: paints the newest view, runs its clock and delivers its taps.

import { fetchWithin, Stream } from "./stream.js";
import { Toast } from "./toast.js";

// Every action names what it answers, so sending one again is always safe.
const RETRY_AFTER = [300, 700, 1500, 2500];
const POST_TIMEOUT = 4000;
const LAST_SECONDS = 10;

/**
 * @typedef {object} Tap a form on its way to the server
 * @property {string} url
 * @property {URLSearchParams} form
 * @property {Record<string, string>} headers
 * @property {boolean} [shown] set once a view has shown its outcome
 */

export class Screen {
  /** Called as a tap is made. @type {(tap: Tap) => void} */
  onTap = () => {};
  /** Called when the server has answered a tap with a view that does not show it. @type {(tap: Tap) => void} */
  onRefusal = () => {};
  /** Called after each drawing of the view. @type {() => void} */
  onPaint = () => {};

  #html;
  #version;
  /** Epochs of the room that a restart has left behind. @type {Set<string>} */
  #retired = new Set();
  #bell = 0;
  /** Taps in the order made. The first is being sent. @type {Tap[]} */
  #outbox = [];
  #stopWaiting = () => {};
  #offline = false;
  /** The button that a keyboard was last on. @type {HTMLButtonElement | undefined} */
  #focused;
  #stream;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.toast = new Toast(element);
    this.#html = element.innerHTML;
    this.#version = versionOf(this.#html);
    this.#stream = new Stream(
      element.dataset.feed ?? "",
      (html) => this.#receive(html),
      (offline) => {
        if (this.#offline && !offline) this.toast.say("");
        this.#offline = offline;
        this.toast.stand(offline ? this.#phrase("offline") : "");
      },
      // A board may be on show though the browser thinks it covered, as in a slide.
      element.closest(".projector") !== null,
    );
    element.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
      ctx.fetch = async (url, { body }) => {
        // The server reads none of htmx's other headers. Prefer asks for the next view in the answer, which a teacher's screens get in any case.
        this.#send({ url, form: body, headers: { "HX-Request": "true", Prefer: "return=representation" } });
        return new Response(null, { status: 204 });
      };
    });
    element.addEventListener("focusin", ({ target }) => {
      this.#focused = target instanceof HTMLButtonElement && target.matches(":focus-visible") ? target : undefined;
    });
    this.#setClock();
    setInterval(() => this.#tick(), 200);
  }

  /** Whether any tap still awaits its answer. */
  get busy() {
    return this.#outbox.length > 0;
  }

  /**
   * Whether a new view shows the outcome of a tap: what its form answered is no longer asked.
   * @param {Tap} tap
   */
  shows({ form }) {
    return [...form].some(([name, value]) => !this.find(`[name="${name}"][value="${value}"]`));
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
  #receive(html) {
    const [next, last] = [versionOf(html), this.#version];
    if (this.#retired.has(next.epoch) || (next.epoch === last.epoch && next.number < last.number)) return;
    if (next.epoch !== last.epoch) {
      this.#retired.add(last.epoch);
      this.#stream.poll(); // whose response says whether the server was upgraded
    }
    const isNews = next.epoch !== last.epoch || next.number > last.number;
    if (!isNews && this.busy) return; // it would take back what the tap has shown
    [this.#html, this.#version] = [html, next];
    this.#draw();
    this.#setClock();
    const [tap] = this.#outbox;
    if (tap && this.shows(tap)) {
      tap.shown = true;
      this.#stopWaiting();
    }
  }

  #draw() {
    htmx.swap({ text: this.#html, target: this.element, swap: "innerMorph", sourceElement: this.element });
    this.#tick();
    this.onPaint();
    if (this.#focused && document.activeElement === document.body) this.#refocus(this.#focused);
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

  /** @param {Tap} tap */
  async #send(tap) {
    this.toast.say("");
    this.onTap(tap);
    if (this.#outbox.push(tap) > 1) return;
    this.element.ariaBusy = "true";
    for (let next = tap; next; [next] = this.#outbox) {
      // What was pressed after a lost tap relied on it, and is given up too.
      if (await this.#deliver(next)) this.#outbox.shift();
      else this.#outbox = [];
    }
    this.element.ariaBusy = "false";
  }

  /**
   * Sends a tap, shows what became of it, and reports whether it arrived.
   * @param {Tap} tap
   */
  async #deliver(tap) {
    const wasOffline = this.#offline;
    this.#stream.doubt();
    const reply = await this.#post(tap);
    const html = reply?.status === 200 ? await reply.text().catch(() => "") : "";
    const answered = html.includes("data-view=");
    if (answered) this.#receive(html);
    else if (!tap.shown) await this.#stream.poll(); // perhaps only the reply was lost
    if (tap.shown) return true;

    this.#draw(); // takes back whatever the tap showed
    if (answered) this.onRefusal(tap);
    else if (reply?.headers.has("Lastcoin-Not-Saved")) this.toast.say(this.#phrase("notSaved"));
    // If the network failed on the way, nobody knows whether the tap arrived, and "Offline" says enough.
    else if (wasOffline || !this.#offline) this.toast.say(this.#phrase("undelivered"));
    return answered;
  }

  /**
   * Posts a tap until the server answers, a view shows it, or the tries run out.
   * @param {Tap} tap
   */
  async #post(tap) {
    /** @type {Promise<undefined>} */
    const shown = new Promise((resolve) => {
      this.#stopWaiting = () => resolve(undefined);
    });
    let reply;
    for (const pause of [0, ...RETRY_AFTER]) {
      if (pause) await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, pause))]);
      if (tap.shown) break;
      const sent = fetchWithin(POST_TIMEOUT, tap.url, { method: "POST", body: tap.form, headers: tap.headers });
      reply = await Promise.race([shown, sent.catch(() => undefined)]);
      if (reply && reply.status < 500) break;
    }
    return reply;
  }

  /**
   * The region carries the stock phrases, and the view any that the teacher has reworded.
   * @param {"offline" | "undelivered" | "notSaved"} name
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
