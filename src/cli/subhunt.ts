#!/usr/bin/env node
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chooseLanguage } from '../locales/languages';
import { main } from './main';

process.exitCode = await main(process.argv.slice(2), {
  siteFolder: join(dirname(fileURLToPath(import.meta.url)), '..', 'dist'),
  language: chooseLanguage([Intl.DateTimeFormat().resolvedOptions().locale]),
  print: console.log,
  complain: console.error,
});
