/** Dress the page as the settings say. It runs ahead of the rest, so a dark theme starts dark. */

import { loadSettings, settings, settingsChanged } from "./store/settings.js";

settingsChanged.listen(() => {
  const { theme, fourColours, leftHanded } = settings;
  Object.assign(document.documentElement.dataset, { theme, fourColours, leftHanded });
});
loadSettings();
