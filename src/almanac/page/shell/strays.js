/** Stopping stray presses: those that were not meant for what they land on. */

/** A press this soon after a release is the second of a double tap. */
export const DOUBLE_MS = 350;
/** A click this soon after a release is the browser's echo of it. */
export const ECHO_MS = 600;
/** In pixels, how far apart the two presses of a double tap may land. */
const DOUBLE_SLACK = 24;
/** Nobody sees a thing and means to press it in less than this. */
const NOTICING_MS = 350;

/** @typedef {{x: number, y: number, control: string}} Press */

/** What `controlOf` calls any pile. */
const PILE = "pile";

/** When the player last pressed anything. */
let lastInputAt = 0;

/**
 * Listen to every press before the page does, and stop the stray ones: the second of a double tap
 * that lands on a new control, a click on what the finger did not press, and a touch while a pen is
 * down.
 */
export function stopStrayPresses() {
  /**
   * The latest press that was not stray.
   * @type {Press | null}
   */
  let meant = null;
  let releasedAt = -Infinity;
  let releasedBy = "";
  let isPenDown = false;
  let isDown = false;
  /**
   * By kind of pointer, whether its latest press was a stray.
   * @type {Record<string, boolean>}
   */
  const strayed = {};

  /**
   * Return whether a press is the second of a double tap, whose first put another control under the
   * finger.
   * @param {PointerEvent} event
   */
  function isOvertaken({ clientX, clientY, timeStamp }) {
    if (!meant || timeStamp - releasedAt > DOUBLE_MS) return false;
    return Math.hypot(clientX - meant.x, clientY - meant.y) <= DOUBLE_SLACK && isCovered(meant);
  }

  /**
   * Return whether the browser aims a click at a control that the finger did not press. It chooses
   * the target after the release, by when the table has acted on the press.
   * @param {MouseEvent} event
   */
  function isMisdirected({ target, timeStamp }) {
    if (!meant || isDown || timeStamp - releasedAt > ECHO_MS) return false;
    // Safari also moves a click that just misses to the nearest button, and that one is meant.
    return controlOf(target) !== meant.control && (meant.control === PILE || isCovered(meant));
  }

  /**
   * Stop a press if it is stray, and otherwise remember it.
   * @param {PointerEvent} event
   */
  function onPointerDown(event) {
    const { pointerType, clientX: x, clientY: y, target } = event;
    strayed[pointerType] = (isPenDown && pointerType === "touch") || isOvertaken(event);
    isDown = true;
    isPenDown ||= pointerType === "pen";
    if (strayed[pointerType]) event.stopPropagation();
    else meant = { x, y, control: controlOf(target) };
  }

  /**
   * Remember when a press was released, and by which kind of pointer.
   * @param {PointerEvent} event
   */
  function onPointerUp({ pointerType, timeStamp, clientX, clientY }) {
    isDown = false;
    if (pointerType === "pen") isPenDown = false;
    if (meant && Math.hypot(clientX - meant.x, clientY - meant.y) <= DOUBLE_SLACK)
      releasedAt = timeStamp;
    releasedBy = pointerType;
  }

  /**
   * Cancel a click that follows a stray press, or is misdirected. A click from a key passes.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    if (!(event.detail && (strayed[releasedBy] || isMisdirected(event)))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", onPointerUp, true);
  addEventListener("click", onClick, true);
  // After a touch, this comes just before the click, and would move the focus.
  addEventListener("mousedown", (event) => isMisdirected(event) && event.preventDefault(), true);
  for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, noteInput, true);
}

/**
 * Return whether another control now lies where this press was made.
 * @param {Press} press
 */
const isCovered = ({ x, y, control }) => controlOf(document.elementFromPoint(x, y)) !== control;

/** Remember that the player has just pressed something. */
function noteInput() {
  lastInputAt = performance.now();
}

/**
 * Return a string that identifies the control around an element, or "" if there is none. A control
 * that is drawn again has the same string. So have all piles, whose cards glide over each other.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  const control = target instanceof Element && target.closest("button, a, label, dialog");
  if (!control) return "";
  if (control.matches("[data-pile]")) return PILE;
  if (control.matches("dialog")) return control.tagName;
  return `${control.tagName} ${control.ariaLabel ?? control.textContent}`;
}

/**
 * Make the buttons in an element ignore taps for a moment, until the player can have seen them.
 * Nothing is done if the element answers a press that was just made.
 * @param {Element} part
 */
export function ignoreEarlyTaps(part) {
  if (performance.now() - lastInputAt < NOTICING_MS) return;
  for (const control of part.querySelectorAll("button")) {
    control.animate({ pointerEvents: ["none", "none"] }, NOTICING_MS);
  }
}
