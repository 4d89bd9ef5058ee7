import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.PORTJUDGE_CHROMIUM ?? places.find((place) => existsSync(place));
  if (executablePath === undefined) throw new Error('Install Chromium, or name it in PORTJUDGE_CHROMIUM.');
  return chromium.launch({ executablePath });
}
