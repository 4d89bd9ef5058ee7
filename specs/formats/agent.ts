import { z } from 'zod';
import { settingsFile, text, word } from './fields.ts';

/** A user's own scaffold. */
export const AgentFile = settingsFile({
  name: text(/^[\w.-]+$/, 'letters, digits, dots, dashes and underscores').optional(),
  version: z.union([z.string(), z.number()]).optional(),
  runsIn: z
    .enum(['container', 'workspace'])
    .describe('A container of its own, which is the default, or the workspace, beside the task’s files')
    .optional(),
  protocols: z
    .array(z.enum(['chat', 'responses', 'messages', 'gemini']))
    .min(1)
    .describe('The model APIs that it speaks. With this key it needs --model')
    .optional(),
  image: word.describe('An image to start from, instead of Debian with Python').optional(),
  apt: z.array(word).optional(),
  pip: z.array(word).optional(),
  npm: z.array(text(/^[^\s-]/, 'a package such as name@1.2.3')).optional(),
  npmScripts: z.boolean().describe('Whether npm runs the packages’ install scripts. Default: true').optional(),
  setup: z.string().describe('A shell script, run as root when the image is built').optional(),
  files: z.array(word).optional(),
  command: z.union([word, z.array(z.string()).min(1)]),
  env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  memoryMb: z.int().min(16).max(65536).optional(),
});
export type AgentFile = z.infer<typeof AgentFile>;
