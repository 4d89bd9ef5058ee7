/** This error reports invalid data or options, and ends the run. */
export class TableError extends Error {}
