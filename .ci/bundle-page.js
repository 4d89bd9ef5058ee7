// Bundles the report's page into the one script and the one style sheet that runner/reports/page/html.ts inlines.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

await build({
  entryPoints: ['runner/reports/page/app/app.tsx', 'runner/reports/page/app/app.css'],
  outdir: 'dist/runner/reports/page',
  bundle: true,
  minify: true,
  logLevel: 'warning',
  // Every page is a copy of Preact, whose licence asks for this notice.
  banner: { js: `/* This script includes Preact.\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/` },
});
