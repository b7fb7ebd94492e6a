/** Decides where on the table a finger scrolls the page. The styles read the classes set here. */

/** A touch this soon after the page last moved is there to stop it. */
const COASTING_MS = 100;

/** Follows the page's scrolling, so that the felt knows whether a finger scrolls or plays. */
export class Scrolling {
  #scrolledAt = -Infinity;
  #felt;

  /**
   * @param {HTMLElement} felt
   * @param {AbortSignal} closed
   */
  constructor(felt, closed) {
    this.#felt = felt;
    document.documentElement.classList.toggle("framed", window !== top);
    /** @param {Event} event */
    const noteScroll = ({ timeStamp }) => {
      this.#scrolledAt = timeStamp;
      this.#mark();
    };
    addEventListener("scroll", noteScroll, { signal: closed });
    // The page may be scrolled already, and the felt is not yet in it.
    requestAnimationFrame(() => this.#mark());
  }

  /**
   * Return whether this press is a finger that came down while the page was moving.
   * @param {PointerEvent} press
   */
  isStoppedBy({ pointerType, timeStamp }) {
    return pointerType === "touch" && timeStamp - this.#scrolledAt < COASTING_MS;
  }

  /**
   * Set the felt's classes for whether the page is scrolled, and whether its top is out of view.
   */
  #mark() {
    const isScrolled = scrollY >= 1;
    const isCutOff = isScrolled && this.#felt.getBoundingClientRect().top < 0;
    this.#felt.classList.toggle("scrolled", isScrolled);
    this.#felt.classList.toggle("cut-off", isCutOff);
  }
}
