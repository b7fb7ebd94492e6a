/** A deal or a move that the rules refuse. The message names the cause, in a player's words. */
export class RuleError extends Error {}

/**
 * Return a player's text in quotation marks for a message, cut short if it is long.
 * @param {string} text
 */
export const quoted = (text) => `'${text.length > 40 ? `${text.slice(0, 40)}…` : text}'`;
