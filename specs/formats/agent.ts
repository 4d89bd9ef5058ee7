import { z } from 'zod';
import { settingsFile, text, word } from './fields.ts';

/** A user's own scaffold. */
export const AgentFile = settingsFile({
  name: text(/^[\w.-]+$/, 'letters, digits, dots, dashes and underscores').optional(),
  version: z.union([z.string(), z.number()]).optional(),
  image: word.describe('An image to start from, instead of Debian with Python').optional(),
  apt: z.array(word).optional(),
  pip: z.array(word).optional(),
  setup: z.string().describe('A shell script, run as root when the image is built').optional(),
  files: z.array(word).optional(),
  command: z.union([word, z.array(z.string()).min(1)]),
  env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  memoryMb: z.int().min(16).max(65536).optional(),
});
export type AgentFile = z.infer<typeof AgentFile>;
