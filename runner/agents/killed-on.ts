/** Calls `kill` if the signal aborts before the work ends. */
export async function killedOn<T>(signal: AbortSignal, kill: () => void, work: Promise<T>): Promise<T> {
  if (signal.aborted) kill();
  signal.addEventListener('abort', kill);
  try {
    return await work;
  } finally {
    signal.removeEventListener('abort', kill);
  }
}
