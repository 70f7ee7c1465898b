// Keeps one region supplied with views: from a stream where the network allows
// it, and by polling until then. A phone that locks kills its stream without a
// word, so nothing here trusts a connection that it has not just heard from.

const FIRST_EVENT = 3000; // a filter that holds streams back sends nothing at all
const SILENCE = 25000; // two missed pings
const POLL_EVERY = 1000;
const POLL_AFTER_TAP = 2000;
const POLL_TIMEOUT = 6000;
const STATIC = /(\/static\/)(\w+)/; // and the version in it

export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  #watchdog = 0;
  #poller = 0;
  /** The time between polls, or 0 while the stream is trusted. */
  #pollEvery = POLL_EVERY;
  #outdated = false;
  #feed;
  #query;
  #listener;
  #sleepless;

  /**
   * @param {HTMLElement} region
   * @param {string} page its name, for which each view brings a receipt
   * @param {object} listener
   * @param {(html: string) => void} listener.view
   * @param {(text?: string) => void} listener.trouble the text is empty once all is well, and absent if the server cannot be reached
   */
  constructor(region, page, listener) {
    this.#feed = region.dataset.feed;
    this.#query = `?page=${page}`;
    this.#listener = listener;
    // A board may be on show though the browser thinks it covered, as in a slide.
    this.#sleepless = region.closest(".projector") !== null;
    const restart = () => this.restart();
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    addEventListener("offline", restart);
    addEventListener("pageshow", (event) => event.persisted && restart());
    this.#open();
    if (document.hidden) this.poll();
  }

  /**
   * Polls until the stream next sends something. Someone who has just tapped is waiting, and the
   * stream may have died.
   */
  doubt() {
    if (this.#pollEvery) return;
    this.#pollEvery = POLL_AFTER_TAP;
    this.#poller = setTimeout(() => this.poll(), this.#pollEvery);
  }

  /** Fetches the current view at once, and replaces the stream. */
  restart() {
    this.#open();
    this.poll();
  }

  /** Fetches the current view, and keeps doing so while there is no stream. */
  async poll() {
    clearTimeout(this.#poller);
    if (document.hidden && !this.#sleepless) return;
    try {
      const response = await fetchWithin(POLL_TIMEOUT, `${this.#feed}/view${this.#query}`, {});
      const text = await response.text();
      if (response.headers.get("Lastcoin-Problem") === "gone") {
        // The seat, link or sign-in has gone, and the page itself will say why.
        if (!reloadUnlessInUse()) this.#listener.trouble(text);
      } else if (response.ok && text.includes("data-view=")) {
        this.#listener.view(text);
        this.#listener.trouble("");
        this.#followUpgrade(response.headers.get("Lastcoin-Static"));
      } else {
        this.#listener.trouble();
      }
    } catch {
      this.#listener.trouble();
    }
    clearTimeout(this.#poller);
    if (this.#pollEvery) this.#poller = setTimeout(() => this.poll(), this.#pollEvery);
  }

  /**
   * A page that was open during an upgrade has the old styles and scripts. It polls until it can reload.
   * @param {string | null} version of the server's static files
   */
  #followUpgrade(version) {
    if (!version || import.meta.url.match(STATIC)?.[2] === version) return;
    if (!this.#outdated) for (const link of document.querySelectorAll("link")) link.href = link.href.replace(STATIC, `$1${version}`);
    [this.#outdated, this.#pollEvery] = [true, POLL_EVERY];
    if (!document.fullscreenElement) reloadUnlessInUse();
  }

  // A hidden page holds no stream: a browser allows only six to one server.
  #open() {
    this.#close();
    if (document.hidden) return;
    const source = new EventSource(`${this.#feed}/events${this.#query}`);
    const heard = () => {
      this.#listener.trouble("");
      if (!this.#outdated) {
        this.#pollEvery = 0;
        clearTimeout(this.#poller);
      }
      this.#after(SILENCE, () => this.#fallBack(0));
    };
    source.addEventListener("view", (event) => {
      heard();
      this.#listener.view(event.data);
    });
    source.addEventListener("ping", heard);
    source.onerror = () => this.#fallBack(1000 + Math.random() * 2000);
    this.#source = source;
    this.#after(FIRST_EVENT, () => this.#fallBack(20000));
  }

  /** @param {number} retryIn */
  #fallBack(retryIn) {
    this.#close();
    this.poll();
    this.#after(retryIn, () => this.#open());
  }

  #close() {
    this.#source?.close();
    this.#pollEvery = POLL_EVERY;
    clearTimeout(this.#watchdog);
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(action, delay);
  }
}

/** Reloads the page, unless that would lose typed text, lifted coins, an unsaved action or an unread message. */
function reloadUnlessInUse() {
  const typed = [...document.querySelectorAll("input")].some((field) => field.value !== field.defaultValue);
  if (typed || document.querySelector(".up, .screen[aria-busy=true], #unsaved li, .toast.passing")) return false;
  location.reload();
  return true;
}

/**
 * Fetches with a time limit. AbortSignal.timeout would do, but iOS 15 lacks it.
 * @param {number} timeout
 * @param {string} url
 * @param {RequestInit} request
 */
export function fetchWithin(timeout, url, request) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), timeout);
  return fetch(url, { ...request, signal: abort.signal });
}
