/** Where the data comes from: elements of the file that `report --html` wrote, or the server of `view`. */
import { useEffect, useState } from 'preact/hooks';

const POLL_MS = 1000;

export const IS_LIVE = document.getElementById('overview') === null;

export interface Loaded<T> {
  value?: T;
  /** Whether the server did not answer the last request. */
  isLost?: boolean;
}

function embedded<T>(id: string): Loaded<T> {
  const json = document.getElementById(id)?.textContent;
  return json ? { value: JSON.parse(json) as T } : { isLost: true };
}

/** Asks for `path` again and again until `signal` is aborted. The server sends a body only if it has changed. */
async function poll<T>(path: string, signal: AbortSignal, onLoad: (loaded: Loaded<T>) => void): Promise<void> {
  let [tag, loaded]: [string, Loaded<T>] = ['', {}];
  while (!signal.aborted) {
    if (!document.hidden || loaded.value === undefined) {
      try {
        const response = await fetch(path, { signal, headers: { 'if-none-match': tag } });
        if (!response.ok && response.status !== 304) throw new Error(response.statusText);
        if (response.ok) loaded = { value: (await response.json()) as T };
        else if (loaded.isLost) loaded = { value: loaded.value };
        tag = response.headers.get('etag') ?? '';
      } catch {
        loaded = { ...loaded, isLost: true };
      }
      if (!signal.aborted) onLoad(loaded);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** `overview`, or `attempts/ID`. In a file, attempts come after the script, so they wait for the end of the document. */
export function useData<T>(path: string): Loaded<T> {
  const id = path.replace('attempts/', '');
  const isThere = !IS_LIVE && (id === 'overview' || document.readyState !== 'loading');
  const [loaded, setLoaded] = useState<Loaded<T>>(() => (isThere ? embedded(id) : {}));
  useEffect(() => {
    const stop = new AbortController();
    const read = (): void => setLoaded(embedded(id));
    if (IS_LIVE) void poll(path, stop.signal, setLoaded);
    else if (document.readyState === 'loading' && !isThere) addEventListener('DOMContentLoaded', read, stop);
    else if (!isThere) read();
    return () => stop.abort();
  }, [path]);
  return loaded;
}
