/** Apply the settings to the page's appearance. This runs first, so a dark theme starts dark. */

import { LOOKS } from "./art/looks.js";
import { loadSettings, settings, settingsChanged } from "./store/settings.js";

const { dataset } = document.documentElement;
const sitesLook = dataset.look;

settingsChanged.listen(() => {
  const { theme, fourColours, leftHanded, largePrint, pace, counters } = settings;
  const look = LOOKS.includes(settings.look) ? settings.look : sitesLook;
  Object.assign(dataset, { theme, look, fourColours, leftHanded, largePrint, pace, counters });
});
loadSettings();
