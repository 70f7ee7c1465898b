// Keeps one region supplied with views: from a stream where the network allows
// it, and by polling until then. A phone that locks kills its stream without a
// word, so nothing here trusts a connection that it has not just heard from.

import { followUpgrade } from "./upgrade.js";

const FIRST_EVENT = 3000; // a filter that holds streams back sends nothing at all
const SILENCE = 25000; // two missed pings
const POLL_EVERY = 1000;
const POLL_AFTER_TAP = 2000;
const POLL_TIMEOUT = 4000;

export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  #watchdog = 0;
  #poller = 0;
  /** The time between polls, or 0 while the stream is trusted. */
  #pollEvery = POLL_EVERY;
  #feed;
  #onView;
  #onOffline;
  #sleepless;

  /**
   * @param {string} feed
   * @param {(html: string) => void} onView
   * @param {(offline: boolean) => void} onOffline
   * @param {boolean} sleepless whether to go on polling while the page is hidden
   */
  constructor(feed, onView, onOffline, sleepless) {
    this.#sleepless = sleepless;
    this.#feed = feed;
    this.#onView = onView;
    this.#onOffline = onOffline;
    const restart = () => this.restart();
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    addEventListener("offline", restart);
    addEventListener("pageshow", (event) => event.persisted && restart());
    this.#open();
    if (document.hidden) this.poll();
  }

  /** Polls until the stream next speaks. Someone who has just tapped is waiting, and the stream may have died. */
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
      const reply = await fetchWithin(POLL_TIMEOUT, `${this.#feed}/view`, {});
      // The seat, link or sign-in has gone, and the page itself will say why.
      if (reply.headers.has("Lastcoin-Gone")) return location.reload();
      const html = await reply.text();
      const ours = reply.ok && html.includes("data-view=");
      if (ours) followUpgrade(reply.headers.get("Lastcoin-Static"));
      if (ours) this.#onView(html);
      this.#onOffline(!ours);
    } catch {
      this.#onOffline(true);
    }
    clearTimeout(this.#poller);
    if (this.#pollEvery) this.#poller = setTimeout(() => this.poll(), this.#pollEvery);
  }

  // A hidden page holds no stream: a browser allows only six to one server.
  #open() {
    this.#close();
    if (document.hidden) return;
    const source = new EventSource(`${this.#feed}/events`);
    const heard = () => {
      this.#pollEvery = 0;
      this.#onOffline(false);
      clearTimeout(this.#poller);
      this.#after(SILENCE, () => this.#fallBack(0));
    };
    source.addEventListener("view", (event) => {
      heard();
      this.#onView(event.data);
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

/**
 * AbortSignal.timeout would do, but iOS 15 lacks it.
 * @param {number} timeout
 * @param {string} url
 * @param {RequestInit} request
 */
export function fetchWithin(timeout, url, request) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), timeout);
  return fetch(url, { ...request, signal: abort.signal });
}
