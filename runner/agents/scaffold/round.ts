import { HaltError } from '../../../specs/errors.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Assignment } from '../agent.ts';
import type { Stint } from '../session/harness.ts';
import { workspaceTools } from '../workspace/mcp.ts';
import { Endpoints } from './endpoints.ts';

/** With this code a scaffold says that it gave up. */
const EXIT_STUCK = 86;

/** What a shell exits with when it cannot find or run a program. */
const EXIT_NOT_RUN = [126, 127];

export interface Finish {
  code: number;
  /** Whether it called an endpoint at all. */
  madeContact: boolean;
  /** The end of what it printed. */
  lastWords: string;
}

export interface Launch {
  endpoints: Endpoints;
  print: (bytes: Buffer) => void;
}

/** Serves the endpoints for as long as a scaffold's program runs. `launch` runs it and gives its exit code. */
export async function serveRound(
  { workspace }: Assignment,
  stint: Stint,
  launch: (launch: Launch) => Promise<number>,
  onFirstContact?: () => void,
): Promise<Finish> {
  let madeContact = false;
  let lastWords = '';
  const endpoints = new Endpoints({
    tools: (signal) => workspaceTools(workspace.sandbox, stint.shell, signal),
    line: stint.line,
    onToolCall: (use) => stint.noteTool(use),
    onContact() {
      if (!madeContact) onFirstContact?.();
      madeContact = true;
    },
  });
  const print = (bytes: Buffer): void => {
    lastWords = (lastWords + bytes.toString()).slice(-2000);
    stint.log(bytes);
  };
  try {
    const code = await launch({ endpoints, print });
    return { code, madeContact, lastWords: lastWords.trim() };
  } finally {
    endpoints.close();
  }
}

/** A command that cannot be run would score zero on every task, so it stops the run instead. */
export function endingOf({ code, madeContact, lastWords }: Finish): Ending {
  if (!madeContact && EXIT_NOT_RUN.includes(code)) {
    throw new HaltError(
      `The agent's command could not be run (exit ${code}): ${lastWords}`,
      'Check its name and path.',
    );
  }
  return code === 0 ? 'finished' : code === EXIT_STUCK ? 'stuck' : 'crashed';
}
