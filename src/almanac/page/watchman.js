/** Says so if the page's script or style does not arrive. It can rely on neither of them. */

{
  const OVERDUE_MS = 10_000;
  const FIRST_STYLES = "[rel=stylesheet]:not([data-later])";
  const root = document.documentElement;
  const links = () =>
    [...document.querySelectorAll("link")].filter((link) => link.matches(FIRST_STYLES));
  let [isDue, hasBegun] = [false, false];

  const look = () => {
    const [message, screen] = ["missing", "screen"].map((id) => document.getElementById(id));
    if (!(isDue && message && screen)) return;
    const hasTheme = getComputedStyle(root).getPropertyValue("--paper");
    screen.hidden = !(hasTheme && links().every(({ sheet }) => sheet?.cssRules.length));
    message.hidden = hasBegun && !screen.hidden;
  };

  /** @param {Event} [event] */
  const fallDue = (event) => {
    // Another language's script may yet stand in for one that was only being preloaded.
    if (hasBegun || /** @type {HTMLLinkElement} */ (event?.target)?.rel === "modulepreload") return;
    [isDue, hasBegun] = [true, event?.type === "begun"];
    // Nothing is painted while a sheet is awaited, unless a script has asked for it.
    for (const link of event ? [] : links()) link.sheet || link.replaceWith(link.cloneNode());
    look();
  };

  for (const type of ["error", "begun"]) addEventListener(type, fallDue, true);
  for (const type of ["load", "readystatechange"]) document.addEventListener(type, look, true);
  setTimeout(fallDue, OVERDUE_MS);
}
