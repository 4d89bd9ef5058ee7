/** A failure whose message is the name of the matching Python exception. */
export class YamlError extends Error {}

/** Runs an action, and prints the error line if it fails with a YamlError. */
export function reportingErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
