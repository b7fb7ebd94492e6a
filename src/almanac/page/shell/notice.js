/** The quiet line at the foot of the page. */

/** @import {Child} from "../lib/dom.js" */

import { byId, fill } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/**
 * Sent with a notice that the table's message line should also show for a moment.
 * @type {Signal<string>}
 */
export const mentioned = new Signal();

/**
 * Show words in the line at the foot of the page, in place of any before.
 * @param {Child} words
 */
export const showNotice = (words) => fill(byId("notice"), words);
