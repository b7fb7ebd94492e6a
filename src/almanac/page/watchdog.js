/** Show a message if the page's script or styles do not arrive. This script relies on neither. */

{
  const OVERDUE_MS = 10_000;
  const FIRST_STYLES = "[rel=stylesheet]:not([data-later])";
  const root = document.documentElement;
  /** Return the links to the style sheets that the first screen needs. */
  const styleLinks = () =>
    [...document.querySelectorAll("link")].filter((link) => link.matches(FIRST_STYLES));
  let isDue = false;
  let hasBegun = false;

  /** Hide the screen while it lacks its styles, and show the message while anything is missing. */
  const update = () => {
    const message = document.getElementById("missing");
    const screen = document.getElementById("screen");
    if (!(isDue && message && screen)) return;
    const hasTheme = getComputedStyle(root).getPropertyValue("--paper");
    screen.hidden = !(hasTheme && styleLinks().every(({ sheet }) => sheet?.cssRules.length));
    message.hidden = hasBegun && !screen.hidden;
  };

  /**
   * Start checking, because the script has begun, a file has failed, or the time is up.
   * @param {Event} [event]
   */
  const stopWaiting = (event) => {
    // Another language's script may yet stand in for one that was only being preloaded.
    if (hasBegun || /** @type {HTMLLinkElement} */ (event?.target)?.rel === "modulepreload") return;
    isDue = true;
    hasBegun = event?.type === "begun";
    // A sheet that is still loading blocks all painting, unless its link was added by a script.
    const awaited = event ? [] : styleLinks().filter((link) => !link.sheet);
    for (const link of awaited) link.replaceWith(link.cloneNode());
    update();
  };

  for (const type of ["error", "begun"]) addEventListener(type, stopWaiting, true);
  for (const type of ["load", "readystatechange"]) document.addEventListener(type, update, true);
  setTimeout(stopWaiting, OVERDUE_MS);
}
