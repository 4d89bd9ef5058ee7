/** A malformed path, pointer or patch, or one that cannot be applied. */
export class InputError extends Error {}

/** A patch whose `test` operation does not hold. */
export class PatchTestFailure extends Error {}
