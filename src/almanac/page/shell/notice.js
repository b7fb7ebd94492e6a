/** The quiet line at the foot of the page. */

/** @import {Child} from "../lib/dom.js" */

import { byId, fill } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/** Sent with what is worth a passing word at the table too. @type {Signal<string>} */
export const mentioned = new Signal();

/** @param {Child} words */
export const showNotice = (words) => fill(byId("notice"), words);
