/** Identifiers for stored things. */

/** Return a random 64-bit identifier, in base 36, which no other tab or device will choose. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
