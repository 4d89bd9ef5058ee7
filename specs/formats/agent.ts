import { z } from 'zod';
import { settingsFile, text, word } from './fields.ts';

const ProtocolName = z.enum(['chat', 'responses', 'messages', 'gemini']);
export type ProtocolName = z.infer<typeof ProtocolName>;

/** A user's own scaffold. */
export const AgentFile = settingsFile({
  name: text(/^[\w.-]+$/, 'letters, digits, dots, dashes and underscores').optional(),
  version: z
    .union([z.string(), z.number()])
    .describe('Shown in results. Default: that of the first npm package')
    .optional(),
  runsIn: z
    .enum(['container', 'workspace'])
    .describe('A container of its own, which is the default, or the workspace, beside the task’s files')
    .optional(),
  protocols: z
    .array(ProtocolName)
    .min(1)
    .describe('The model APIs that it speaks. With this key it needs --model')
    .optional(),
  image: word.describe('An image to start from, instead of Debian 13 with Python 3.13').optional(),
  apt: z.array(word).optional(),
  pip: z.array(word).optional(),
  npm: z
    .array(text(/^[^\s-]/, 'a package such as name@1.2.3'))
    .describe('Packages whose commands go last on the PATH, with node, and which files in /agent can import')
    .optional(),
  npmScripts: z.boolean().describe('Whether npm runs the packages’ install scripts. Default: true').optional(),
  setup: z.string().describe('A shell script, run as root, with the network, when the image is built').optional(),
  files: z
    .array(word)
    .describe('Files and folders beside this file. They appear under /agent, and in the folder of setup')
    .optional(),
  command: z.union([word, z.array(z.string()).min(1)]).describe('A line for sh, or a list of arguments'),
  env: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .describe('More variables. Not for keys')
    .optional(),
  memoryMb: z
    .int()
    .min(16)
    .max(65536)
    .describe('Default: 2048. In the workspace, it is added to the workspace’s limit')
    .optional(),
});
export type AgentFile = z.infer<typeof AgentFile>;
