// The line that says what went wrong, or that a press is still on its way.

const STAY = 5000;
const PATIENCE = 1000;

export class Toast {
  #element;
  #passing = "";
  #standing = "";
  #waiting = "";
  #passingTimer = 0;
  #waitingTimer = 0;

  /** @param {Element} region the toast's element follows it */
  constructor(region) {
    this.#element = /** @type {Element} */ (region.nextElementSibling);
  }

  /**
   * Shows text for a few seconds. An empty text takes the last one away.
   * @param {string} text
   */
  say(text) {
    this.#passing = text;
    this.#show();
    clearTimeout(this.#passingTimer);
    if (text) this.#passingTimer = setTimeout(() => this.say(""), STAY);
  }

  /**
   * Sets a lasting error, which is shown while there is no other message.
   * @param {string} text
   */
  stand(text) {
    this.#standing = text;
    this.#show();
  }

  /**
   * Shows text once a wait has lasted a second. An empty text ends the wait.
   * @param {string} text
   */
  waitWith(text) {
    if (text) {
      this.#waitingTimer ||= setTimeout(() => {
        this.#waiting = text;
        this.#show();
      }, PATIENCE);
      return;
    }
    clearTimeout(this.#waitingTimer);
    [this.#waitingTimer, this.#waiting] = [0, ""];
    this.#show();
  }

  #show() {
    const text = this.#passing || this.#standing || this.#waiting;
    if (this.#element.textContent !== text) this.#element.textContent = text;
    this.#element.classList.toggle("passing", this.#passing !== "");
    this.#element.classList.toggle("calm", text === this.#waiting);
  }
}
