import type { Sandboxes } from '../../../images/sandboxes.ts';
import type { Stint } from '../session/harness.ts';
import type { Finish } from './round.ts';

const MAX_LOADING_MS = 10 * 60_000;

/**
 * Until its first call, a bundled scaffold is only importing Python. That takes a core, like a build, and neither the
 * time nor a crash in it is the model's.
 */
export async function loadThenServe(
  sandboxes: Sandboxes,
  stint: Stint,
  serve: (stint: Stint, onFirstContact: () => void) => Promise<Finish>,
): Promise<Finish> {
  const resume = stint.clock.pause();
  const tooSlow = new AbortController();
  const limited = { ...stint, signal: AbortSignal.any([stint.signal, tooSlow.signal]) };
  const { finish } = await sandboxes.cpu.one(async () => {
    let onContact!: () => void;
    const contact = new Promise<void>((resolve) => (onContact = resolve));
    const timer = setTimeout(() => tooSlow.abort(), MAX_LOADING_MS);
    const finish = serve(limited, onContact);
    await Promise.race([contact, finish]).finally(() => clearTimeout(timer));
    return { finish };
  });
  resume(0);
  return finish;
}
