export class JoseError extends Error {}

/** Runs an action, and prints the error line if it fails with a JoseError. */
export function reportingErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof JoseError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
