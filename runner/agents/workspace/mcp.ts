import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { packageVersion } from '../../../specs/package.ts';
import { clip } from './clip.ts';
import { type Found, readPath, replaceOnce, resolvePath, ToolError, writePath } from './files.ts';
import { describeResult } from './shell.ts';
import type { Workspace } from './workspace.ts';

const path = z.string().describe('Absolute, or relative to the shell’s folder');
const lineCount = z.number().int().min(1).optional();

const INPUTS = {
  bash: {
    command: z.string(),
    timeoutSeconds: z.number().positive().optional().describe('A shorter time limit than the usual one'),
    reset: z.boolean().optional().describe('Forget the shell’s folder and variables first'),
  },
  terminal: {
    input: z.string().optional().describe('Keys to type. End a command with a newline. Leave it out to poll'),
    interrupt: z.boolean().optional().describe('Press Ctrl-C first'),
    waitSeconds: z.number().min(0).optional().describe('The longest wait for output. Default: 5'),
    reset: z.boolean().optional().describe('End the shell and start another first'),
  },
  read: {
    path,
    startLine: lineCount.describe('Counted from 1'),
    lines: lineCount,
    raw: z.boolean().optional().describe('For programs: give all of it as structured content, a file in base64'),
  },
  write: { path, content: z.string(), base64: z.boolean().optional().describe('Whether the content is in base64') },
  edit: { path, oldText: z.string().min(1), newText: z.string() },
};

const DESCRIPTIONS = {
  read: 'Read a file or list a folder.',
  write: 'Create or replace a file.',
  edit: 'Replace text that occurs exactly once in a file.',
  terminal:
    'Type into an interactive bash on a real terminal, and get what it has shown since the last call. ' +
    'A command keeps running between calls, so you can answer it, poll it or interrupt it.',
};

function result(text: string, structuredContent?: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent };
}

function shown(found: Found, startLine = 1, lines = Infinity): string {
  if (found.kind === 'missing') throw new ToolError('There is no such file.');
  const all =
    found.kind === 'file' ? found.bytes.toString().split(/(?<=\n)/) : found.entries.map((name) => `${name}\n`);
  return clip(Buffer.from(all.slice(startLine - 1, startLine - 1 + lines).join('')));
}

/** The workspace's tools. The SDK turns whatever a tool throws into a result marked `isError`. */
export function workspaceTools({ sandbox, shell, terminal }: Workspace, signal: AbortSignal): McpServer {
  const server = new McpServer({ name: 'portjudge', version: packageVersion() });
  const resolved = (given: string): string => resolvePath(shell.folder, given);

  server.registerTool('bash', { description: shell.description, inputSchema: INPUTS.bash }, async (input) => {
    if (input.reset) shell.reset();
    const ran = await shell.run(input.command, signal, input.timeoutSeconds);
    return result(describeResult(ran), ran);
  });
  server.registerTool('read', { description: DESCRIPTIONS.read, inputSchema: INPUTS.read }, async (input) => {
    const found = await readPath(sandbox, resolved(input.path));
    if (!input.raw) return result(shown(found, input.startLine, input.lines));
    return result(found.kind, found.kind === 'file' ? { kind: 'file', base64: found.bytes.toString('base64') } : found);
  });
  server.registerTool('write', { description: DESCRIPTIONS.write, inputSchema: INPUTS.write }, async (input) => {
    const bytes = Buffer.from(input.content, input.base64 ? 'base64' : 'utf8');
    await writePath(sandbox, resolved(input.path), bytes);
    return result(`Wrote ${bytes.length} bytes.`);
  });
  server.registerTool('edit', { description: DESCRIPTIONS.edit, inputSchema: INPUTS.edit }, async (input) => {
    const file = resolved(input.path);
    const found = await readPath(sandbox, file);
    if (found.kind !== 'file') throw new ToolError('There is no such file.');
    await writePath(sandbox, file, replaceOnce(found.bytes, input.oldText, input.newText));
    return result('Edited.');
  });
  server.registerTool(
    'terminal',
    { description: DESCRIPTIONS.terminal, inputSchema: INPUTS.terminal },
    async (given) => {
      const { input = '', interrupt, waitSeconds = 5 } = given;
      if (given.reset) terminal.reset();
      const shown = await terminal.exchange((interrupt ? '\x03' : '') + input, waitSeconds, signal);
      const text = clip(Buffer.from(shown.output)) + (shown.isOpen ? '' : '[the shell has ended]');
      return result(text, { ...shown, maxSeconds: terminal.maxSeconds });
    },
  );
  return server;
}
