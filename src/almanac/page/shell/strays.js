/** Presses that were not meant for what they land on. They are stopped before anything hears of them. */

/** A press this soon after a release is the second of a double tap. */
export const DOUBLE_MS = 350;
/** A click this soon after a release is the browser's echo of it. */
export const ECHO_MS = 600;
/** In pixels, how far apart the two may land. */
const DOUBLE_SLACK = 24;
/** Nobody sees a thing and means to press it in less than this. */
const NOTICING_MS = 350;

/** @typedef {{x: number, y: number, control: string}} Press */

/** What `controlOf` calls any pile. */
const PILE = "pile";

/** When the player last pressed anything. */
let actedAt = 0;

export function stopStrayPresses() {
  /** @type {Press | null} */
  let meant = null;
  let [releasedAt, releasedBy, isPenDown] = [-Infinity, "", false];
  let isDown = false;
  /** By kind of pointer, whether its latest press was a stray. @type {Record<string, boolean>} */
  const strayed = {};

  /** Whether the first of a double tap has put something else under the finger. @param {PointerEvent} event */
  function isOvertaken({ clientX, clientY, timeStamp }) {
    if (!meant || timeStamp - releasedAt > DOUBLE_MS) return false;
    return Math.hypot(clientX - meant.x, clientY - meant.y) <= DOUBLE_SLACK && isCovered(meant);
  }

  /**
   * Whether the browser aims a finger's click at something that the finger did not press. It
   * chooses the target after the release, by when the table has acted on the press.
   * @param {MouseEvent} event
   */
  function isMisdirected({ target, timeStamp }) {
    if (!meant || isDown || timeStamp - releasedAt > ECHO_MS) return false;
    // Safari also moves a click that just misses to the nearest button, and that one is meant.
    return controlOf(target) !== meant.control && (meant.control === PILE || isCovered(meant));
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const { pointerType, clientX: x, clientY: y, target } = event;
    strayed[pointerType] = (isPenDown && pointerType === "touch") || isOvertaken(event);
    isDown = true;
    isPenDown ||= pointerType === "pen";
    if (strayed[pointerType]) event.stopPropagation();
    else meant = { x, y, control: controlOf(target) };
  }

  /** @param {PointerEvent} event */
  function up({ pointerType, timeStamp, clientX, clientY }) {
    isDown = false;
    if (pointerType === "pen") isPenDown = false;
    if (meant && Math.hypot(clientX - meant.x, clientY - meant.y) <= DOUBLE_SLACK)
      releasedAt = timeStamp;
    releasedBy = pointerType;
  }

  /** A click follows its own release. One from a key has none. @param {MouseEvent} event */
  function click(event) {
    if (!(event.detail && (strayed[releasedBy] || isMisdirected(event)))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("click", click, true);
  // After a touch, this comes just before the click, and would move the focus.
  addEventListener("mousedown", (event) => isMisdirected(event) && event.preventDefault(), true);
  for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, noteAct, true);
}

/** Whether something else now lies where this press was made. @param {Press} press */
const isCovered = ({ x, y, control }) => controlOf(document.elementFromPoint(x, y)) !== control;

function noteAct() {
  actedAt = performance.now();
}

/** A control that is drawn again is the same one. So are all piles, whose cards glide over each other. @param {EventTarget | null} target */
function controlOf(target) {
  const control = target instanceof Element && target.closest("button, a, label, dialog");
  if (!control) return "";
  if (control.matches("[data-pile]")) return PILE;
  if (control.matches("dialog")) return control.tagName;
  return `${control.tagName} ${control.ariaLabel ?? control.textContent}`;
}

/** What has come unasked, or after a wait, takes no tap until it can have been seen. @param {Element} part */
export function justAppeared(part) {
  if (performance.now() - actedAt < NOTICING_MS) return;
  for (const control of part.querySelectorAll("button")) {
    control.animate({ pointerEvents: ["none", "none"] }, NOTICING_MS);
  }
}
