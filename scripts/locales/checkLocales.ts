import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE_LANGUAGE } from '../../src/locales/strings';
import {
  canonicalLanguage,
  compareLanguage,
  type Folder,
  percentTranslated,
} from '../../src/locales/tools/compareLanguage';
import { describeFinding, type Finding, isHarmless } from '../../src/locales/tools/findings';
import { readStrings, type StringsFile } from '../../src/locales/tools/readStrings';
import { checkEnglish } from './checkEnglish';
import { findKeysInCode } from './keysInCode';
import { t } from './words';

const LOCALES = 'src/locales';

/** These must have no gaps. */
const COMPLETE_LANGUAGES = [SOURCE_LANGUAGE, 'de'];

export interface Report {
  lines: string[];
  hasFailed: boolean;
}

interface ReadFolder {
  files: Folder;
  faults: Finding[];
}

function jsonFilesOf(root: string, language: string): string[] {
  return readdirSync(join(root, LOCALES, language)).filter((name) => name.endsWith('.json'));
}

function listLanguages(root: string): string[] {
  return readdirSync(join(root, LOCALES), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && jsonFilesOf(root, entry.name).length > 0)
    .map(({ name }) => name);
}

function readFolder(root: string, language: string): ReadFolder {
  const files = new Map<string, StringsFile>();
  const faults: Finding[] = [];
  for (const name of jsonFilesOf(root, language)) {
    const file = `${LOCALES}/${language}/${name}`;
    const reading = readStrings(file, readFileSync(join(root, file)));
    if ('fault' in reading) {
      faults.push(reading.fault);
    } else {
      files.set(name.slice(0, -'.json'.length), reading);
    }
  }
  return { files, faults };
}

function reportOf(language: string, findings: Finding[], summary: string[] = []): Report {
  const fails = (finding: Finding): boolean =>
    COMPLETE_LANGUAGES.includes(language) || !isHarmless(finding);
  // What fails comes last, where hundreds of gaps cannot scroll it away.
  const ordered = findings.toSorted((one, other) => Number(fails(one)) - Number(fails(other)));
  const lines = ordered.map((finding) =>
    t(fails(finding) ? 'command.error' : 'command.note', { finding: describeFinding(t, finding) }),
  );
  return { lines: [...lines, ...summary], hasFailed: findings.some(fails) };
}

function checkLanguage(root: string, language: string, english: Folder): Report {
  const path = `${LOCALES}/${language}/`;
  if (canonicalLanguage(language) !== language) {
    return reportOf(language, [{ kind: 'badLanguage', file: path }]);
  }
  const { files, faults } = readFolder(root, language);
  const comparison = compareLanguage(english, language, files, path);
  const detail = [...english.keys()].map((namespace) => `${namespace}.json`).join(', ');
  const strangers = [...files]
    .filter(([namespace]) => !english.has(namespace))
    .map(([, { file }]): Finding => ({ kind: 'unknownFile', file, detail }));
  const isOfReadFile = ({ file }: Finding): boolean => faults.every((one) => one.file !== file);
  const findings = [...faults, ...strangers, ...comparison.findings.filter(isOfReadFile)];
  const { translated, total } = comparison;
  const percent = percentTranslated(comparison);
  return reportOf(language, findings, [t('progress', { language, percent, translated, total })]);
}

/** Checks the languages named, or all. The code is searched for unused keys only along with English. */
export function checkLocales(root: string, wanted: string[] = []): Report {
  const present = listLanguages(root);
  const languages = wanted.length > 0 ? wanted : [...new Set([...COMPLETE_LANGUAGES, ...present])];
  const absent = [SOURCE_LANGUAGE, ...languages].find((language) => !present.includes(language));
  if (absent !== undefined) {
    return reportOf(absent, [{ kind: 'noFolder', file: `${LOCALES}/${absent}/` }]);
  }
  const english = readFolder(root, SOURCE_LANGUAGE);
  if (english.faults.length > 0) {
    return reportOf(SOURCE_LANGUAGE, english.faults);
  }
  const reports = languages.map((language) => checkLanguage(root, language, english.files));
  if (languages.includes(SOURCE_LANGUAGE)) {
    const code = findKeysInCode(join(root, 'tsconfig.json'));
    reports.unshift(reportOf(SOURCE_LANGUAGE, checkEnglish(english.files, code)));
  }
  return {
    lines: reports.flatMap(({ lines }) => lines),
    hasFailed: reports.some(({ hasFailed }) => hasFailed),
  };
}
