/** All that decides what the page shows is in the address after `#`, so Back, reload and a sent link agree. */
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

export type Route = URLSearchParams;
export type Changes = Record<string, string | string[] | undefined>;

/** A link to `route` with some values changed. An empty value is removed. */
export function linkTo(changes: Changes, route?: Route): string {
  const next = new URLSearchParams(route);
  for (const [name, values] of Object.entries(changes)) {
    next.delete(name);
    for (const value of [values ?? []].flat().filter(Boolean)) next.append(name, value);
  }
  return `#${next.toString().replaceAll('%2F', '/')}`;
}

/** Changes the view without a new entry in the history, as typing in a filter should. */
export function amend(changes: Changes): void {
  history.replaceState(null, '', linkTo(changes, new URLSearchParams(location.hash.slice(1))));
  dispatchEvent(new Event('hashchange'));
}

/** How far each view was scrolled, so that Back returns to the same row. */
const scrolled = new Map<string, number>();

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  const route = new URLSearchParams(hash.slice(1));
  const view = `${route.get('view')} ${route.get('task')}`;
  useEffect(() => {
    history.scrollRestoration = 'manual';
    addEventListener('hashchange', () => setHash(location.hash));
    setHash(location.hash);
  }, []);
  useLayoutEffect(() => {
    scrollTo(0, scrolled.get(view) ?? 0);
    const remember = (): void => void scrolled.set(view, scrollY);
    addEventListener('scroll', remember);
    return () => removeEventListener('scroll', remember);
  }, [view]);
  return route;
}
