// A live region's actions, each kept until a view tells its outcome. htmx sends them.
//
// Every request carries all that is waiting, and replaces any request under way. The server
// applies each number once, in order, so sending again is always safe. See internal/web/live/actions.go.

const FIRST_TIMEOUT = 4000;
const LATER_TIMEOUT = 6000;
const RETRY_AFTER = 700;

/**
 * @typedef {object} Action
 * @property {number} number
 * @property {string} url
 * @property {URLSearchParams} form
 * @property {Element | null | undefined} button
 */

export class Outbox {
  /** The page's name. */
  page = crypto.getRandomValues(new Uint32Array(2)).reduce((name, n) => name + n.toString(36), "");
  /** Oldest first. @type {Action[]} */
  waiting = [];
  /** The number of the latest action. */
  count = 0;

  #region;
  #listener;
  /** @type {HtmxContext | undefined} */
  #request;
  #retry = 0;

  /**
   * @param {HTMLElement} region
   * @param {object} listener
   * @param {(action: Action) => void} listener.pressed
   * @param {(action: Action, refusal: string) => void} listener.settled the refusal is empty if it was saved
   * @param {() => Promise<void>} listener.refresh fetches and draws the current view
   */
  constructor(region, listener) {
    this.#region = region;
    this.#listener = listener;
    region.addEventListener("htmx:config:request", ({ detail }) => this.#fill(detail.ctx));
    region.addEventListener("htmx:finally:request", ({ detail }) => this.#follow(detail.ctx));
  }

  /**
   * Sends an action that no form in the region submits. With no fields, it sends only what is waiting.
   * @param {string} url
   * @param {Record<string, string>} values
   */
  send(url, values) {
    htmx.ajax("POST", url, { source: this.#region, values });
  }

  /** Settles the actions that the view's receipt covers. */
  readReceipt() {
    const { applied = "0", refused = "{}" } = /** @type {HTMLElement | null} */ (this.#region.querySelector("[data-applied]"))?.dataset ?? {};
    this.#settle(Number(applied), (number) => JSON.parse(refused)[number] ?? "");
  }

  /**
   * @param {number} upTo
   * @param {(number: number) => string} refusal
   */
  #settle(upTo, refusal) {
    const settled = this.waiting.filter(({ number }) => number <= upTo);
    this.waiting = this.waiting.slice(settled.length);
    for (const action of settled) this.#listener.settled(action, refusal(action.number));
  }

  /**
   * Adds the action that htmx is about to send to the outbox, and adds the other
   * waiting actions to its request.
   * @param {HtmxContext} ctx
   */
  #fill(ctx) {
    const { request } = ctx;
    const form = new URLSearchParams(ctx.values ?? request.body); // for the region itself, htmx gathers every field in it
    const isNew = String(form) !== "";
    if (isNew) {
      form.delete("once");
      for (const [name, value] of new URL(request.action, location.href).searchParams) if (!form.has(name)) form.set(name, value);
      const action = { number: ++this.count, url: request.action, form, button: request.submitter };
      this.waiting.push(action);
      this.#listener.pressed(action);
    }
    const earlier = [...this.waiting];
    const latest = /** @type {Action} */ (earlier.pop());
    request.body = new URLSearchParams([
      ...latest.form,
      ["page", this.page],
      ["number", String(latest.number)],
      ...earlier.map(({ form }) => ["earlier", String(form)]),
    ]);
    request.headers = { "HX-Request": "true" }; // the server reads none of the others
    request.timeout = isNew ? FIRST_TIMEOUT : LATER_TIMEOUT;
    Object.assign(ctx, { sourceElement: this.#region, target: this.#region }); // the form may be gone by the time of the response
    clearTimeout(this.#retry);
    this.#request = ctx;
  }

  /**
   * Tries again after the latest request has ended, unless the server has said that it will not help.
   * @param {HtmxContext} ctx
   */
  async #follow(ctx) {
    if (ctx !== this.#request) return;
    if (ctx.response?.headers.has("Lastcoin-Problem") && ctx.text) {
      const [upTo, problem] = [this.count, ctx.text];
      await this.#listener.refresh(); // an earlier request may have saved some
      this.#settle(upTo, () => problem);
      return;
    }
    this.#retry = setTimeout(() => this.waiting.length && this.send(this.waiting[this.waiting.length - 1].url, {}), RETRY_AFTER);
  }
}
