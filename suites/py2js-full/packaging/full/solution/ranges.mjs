/** Lists the integers from `high` down to `low`, both included. */
export function countDown(high, low) {
  return Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => high - index);
}
