import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** The shell comes first: the whole browser spends two seconds on the toolbars of each new window. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Launches the Chromium in `CHROMIUM_PATH` or on the PATH, or else Playwright's own. */
export function chromiumOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path)),
    args: ['--disable-quic', '--enable-unsafe-swiftshader'],
  };
}
