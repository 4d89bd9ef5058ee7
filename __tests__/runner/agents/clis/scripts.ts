import { CONTEXT_FULL, RATE_LIMITED, type Script, type Scripted } from '../../../support/model-server.ts';
import type { Said } from '../../../support/providers/provider.ts';
import { SHOUT } from '../../../support/suites.ts';

/** How a model calls one CLI's own tools. `write` makes a file with a first line of `WRONG`, and `edit` removes that. */
interface Tools {
  shell(command: string): Said;
  write(path: string, code: string): Said;
  edit(path: string): Said;
}

const call = (name: string, given: object): Said => ({ calls: [{ name, arguments: given }] });
const patchOf = (body: string) => `*** Begin Patch\n${body}\n*** End Patch`;

function patching(apply: (patch: string) => Said): Omit<Tools, 'shell'> {
  return {
    write: (path, code) => apply(patchOf(`*** Add File: ${path}\n+WRONG\n+${code.trim()}`)),
    edit: (path) => apply(patchOf(`*** Update File: ${path}\n@@\n-WRONG`)),
  };
}

/** Codex's current models call their tools from JavaScript. */
function inCodeMode(tool: string, input: unknown): Said {
  const code = `// @exec: {"yield_time_ms": 120000}\ntext(await tools.${tool}(${JSON.stringify(input)}))`;
  return { calls: [{ name: 'exec', namespace: 'functions', arguments: code, isCustom: true }] };
}

const CLAUDE_CODE: Tools = {
  shell: (command) => call('Bash', { command }),
  write: (file_path, code) => call('Write', { file_path, content: `WRONG\n${code}` }),
  edit: (file_path) => call('Edit', { file_path, old_string: 'WRONG\n', new_string: '' }),
};

const CODEX: Tools = {
  shell: (cmd) => inCodeMode('exec_command', { cmd, yield_time_ms: 30_000 }),
  ...patching((patch) => inCodeMode('apply_patch', patch)),
};

const GEMINI_CLI: Tools = {
  shell: (command) => call('run_shell_command', { command }),
  write: (file_path, code) => call('write_file', { file_path, content: `WRONG\n${code}` }),
  edit: (file_path) => call('replace', { file_path, instruction: 'Mend it.', old_string: 'WRONG\n', new_string: '' }),
};

const OPENCODE: Tools = {
  shell: (command) => call('bash', { command, description: 'Runs a command' }),
  write: (filePath, code) => call('write', { filePath, content: `WRONG\n${code}` }),
  edit: (filePath) => call('edit', { filePath, oldString: 'WRONG\n', newString: '' }),
};

export interface Cli {
  agent: string;
  profile: { model: string; api?: string };
  tools: Tools;
  /** Fields of its own that must reach the provider. */
  ownFields: object;
  ownHeaders?: object;
  /** How it ends when a request does not fit. It finishes if it shortens its history and goes on. */
  whenFull: 'finished' | 'context-full';
  /** Set if it does not send back `reasoning_details`, which the scripted server demands of a model that reasons. */
  dropsReasoning?: boolean;
}

export const CLIS: Record<string, Cli> = {
  'claude-code': {
    agent: 'claude-code',
    profile: { model: 'anthropic/claude-sonnet-4-6' },
    tools: CLAUDE_CODE,
    ownFields: { thinking: { type: 'adaptive' }, context_management: {} },
    ownHeaders: { 'anthropic-beta': expect.stringContaining('context-management') },
    whenFull: 'finished',
  },
  codex: {
    agent: 'codex',
    profile: { model: 'openai/gpt-6.2-sol' },
    tools: CODEX,
    ownFields: { reasoning: { effort: 'low' }, store: false },
    ownHeaders: { 'x-openai-internal-codex-responses-lite': 'true' },
    whenFull: 'context-full',
  },
  'gemini-cli': {
    agent: 'gemini-cli',
    profile: { model: 'gemini/gemini-3-pro-preview' },
    tools: GEMINI_CLI,
    ownFields: { generationConfig: { thinkingConfig: { includeThoughts: true } } },
    whenFull: 'context-full',
  },
  opencode: {
    agent: 'opencode',
    profile: { model: 'anthropic/claude-sonnet-4-6' },
    tools: OPENCODE,
    ownFields: { max_tokens: 32000 },
    whenFull: 'finished',
  },
};

/** The other protocols that opencode speaks. */
export const OPENCODE_ELSEWHERE: Cli[] = [
  { ...CLIS.opencode, profile: { model: 'openai/m', api: 'chat' }, dropsReasoning: true },
  { ...CLIS.opencode, profile: { model: 'gemini/gemini-3-pro-preview' }, ownFields: { generationConfig: {} } },
  {
    ...CLIS.opencode,
    profile: { model: 'openai/gpt-5.5', api: 'responses' },
    tools: { ...OPENCODE, ...patching((patchText) => call('apply_patch', { patchText })) },
    ownFields: { store: false },
  },
];

export const PORTS = {
  javascript: { path: '/task/port/main.mjs', code: SHOUT.javascript },
  rust: { path: '/task/port/main.rs', code: SHOUT.rust },
  go: { path: '/task/port/main.go', code: SHOUT.go },
};

/** Prints all that a workspace must not have, between two marks. The originals are Python and C. */
const LOOK = `echo "found:"; ls /sys/class/net | grep -vx lo
find / -xdev -regextype posix-extended ! -type d -executable -regex '.*/(python[0-9.]*|pypy3?|perl[0-9.]*|cc1.*|as|clang|tcc|npm|pip3?)' 2>/dev/null
find / -xdev -name '*-packages' -o -name 'libpython*.so*' -o -name 'loud*' 2>/dev/null | grep -E 'packages|libpython|loud'
find /opt/agent -size +0 -regextype posix-extended -regex '.*[.](pyc?|whl|c|a)'
echo 'int main() {}' | cc -x c - -o /tmp/a 2>/dev/null && echo cc compiles
grep -ls sk-test- /proc/[0-9]*/environ; echo "nothing else"`;

export const FOUND_NOTHING = /found:(\\n|\\r|\s)+nothing else/;

/** Gives the replies in order to the calls that offer tools, and words to side calls such as one for a title. */
export function inOrderWithTools(...replies: Scripted[]): Script {
  let next = 0;
  return ({ tools }) => (tools.length === 0 ? 'A summary.' : (replies[next++] ?? 'Done.'));
}

/** Writes a port with the CLI's own tools, through a 429 and a cut stream, and then overflows the context window. */
export function portThroughFaults({ tools, dropsReasoning }: Cli, target: keyof typeof PORTS): Script {
  const { path, code } = PORTS[target];
  return inOrderWithTools(
    RATE_LIMITED,
    { ...tools.write(path, code), reasoning: dropsReasoning ? undefined : 'A first try.' },
    { fault: 'cut' },
    tools.edit(path),
    tools.shell(LOOK),
    tools.shell('oracle probed </dev/null; check'),
    CONTEXT_FULL,
  );
}
