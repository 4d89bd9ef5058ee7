/** A fault in the input. */
export class GmlError extends Error {}
