/** A name that no other tab or device will choose. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
