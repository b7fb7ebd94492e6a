/** The page's sound, which is off until it is chosen. */

/** @import {Voice} from "../sound/voices.js" */

import { Speaker } from "../sound/speaker.js";
import { settings, settingsChanged } from "../store/settings.js";

/** @type {{context: AudioContext, speaker: Speaker} | null} */
let audio = null;

// A running context keeps the device's audio awake. The next sound resumes it.
settingsChanged.listen(() => {
  if (!settings.sound) audio?.context.suspend().catch(() => {});
});

/**
 * Play a sound if the setting is on. The audio context is resumed each time, since a browser lets
 * it start only upon a tap or a key, and a phone stops it after a call.
 * @param {Voice} voice
 */
export function sound(voice) {
  if (!settings.sound) return;
  const context = audio?.context ?? new AudioContext();
  audio ??= { context, speaker: new Speaker(context) };
  context.resume().catch(() => {}); // A device with no sound plays on in silence.
  audio.speaker.play(voice);
}
