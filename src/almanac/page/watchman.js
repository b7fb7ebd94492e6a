/** Says so if one of the page's own files does not arrive. It can rely on none of them. */

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
    const show = () => document.getElementById("missing")?.removeAttribute("hidden");
    show();
    addEventListener("DOMContentLoaded", show);
  },
  { capture: true },
);
