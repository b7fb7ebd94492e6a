/** Presses that were not meant for what they land on. They are stopped before anything hears of them. */

/** A press this soon after a release is the second of a double tap. */
export const DOUBLE_MS = 350;
/** In pixels, how far apart the two may land. */
const DOUBLE_SLACK = 24;
/** Nobody sees a thing and means to press it in less than this. */
const NOTICING_MS = 350;

/** @typedef {{x: number, y: number, control: string}} Press */

/** When the player last pressed anything. */
let actedAt = 0;

export function stopStrayPresses() {
  /** @type {Press | null} */
  let meant = null;
  let [releasedAt, releasedBy, isPenDown] = [-Infinity, "", false];
  /** By kind of pointer, whether its latest press was a stray. @type {Record<string, boolean>} */
  const strayed = {};

  /** Whether the first of a double tap has put something else under the finger. @param {PointerEvent} event */
  function isOvertaken({ clientX, clientY, timeStamp }) {
    if (!meant || timeStamp - releasedAt > DOUBLE_MS) return false;
    const { x, y, control } = meant;
    const isNear = Math.hypot(clientX - x, clientY - y) <= DOUBLE_SLACK;
    return isNear && controlOf(document.elementFromPoint(x, y)) !== control;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const { pointerType, clientX: x, clientY: y, target } = event;
    strayed[pointerType] = (isPenDown && pointerType === "touch") || isOvertaken(event);
    isPenDown ||= pointerType === "pen";
    if (strayed[pointerType]) event.stopPropagation();
    else meant = { x, y, control: controlOf(target) };
  }

  /** @param {PointerEvent} event */
  function up({ pointerType, timeStamp, clientX, clientY }) {
    if (pointerType === "pen") isPenDown = false;
    if (meant && Math.hypot(clientX - meant.x, clientY - meant.y) <= DOUBLE_SLACK)
      releasedAt = timeStamp;
    releasedBy = pointerType;
  }

  /** A click follows its own release. One from a key has none. @param {MouseEvent} event */
  function click(event) {
    if (!(event.detail && strayed[releasedBy])) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("click", click, true);
  for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, noteAct, true);
}

function noteAct() {
  actedAt = performance.now();
}

/** A control that is drawn again is the same one. So are all piles, whose cards glide over each other. @param {EventTarget | null} target */
function controlOf(target) {
  const control = target instanceof Element && target.closest("button, a, label, dialog");
  if (!control) return "";
  if (control.matches("dialog, [data-pile]")) return control.tagName;
  return `${control.tagName} ${control.ariaLabel ?? control.textContent}`;
}

/** What has come unasked, or after a wait, takes no tap until it can have been seen. @param {Element} part */
export function justAppeared(part) {
  if (performance.now() - actedAt < NOTICING_MS) return;
  for (const control of part.querySelectorAll("button")) {
    control.animate({ pointerEvents: ["none", "none"] }, NOTICING_MS);
  }
}
