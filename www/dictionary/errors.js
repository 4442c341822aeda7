/** A fault in what the owner gave, whose message says all that they need. */
export class InputError extends Error {}
