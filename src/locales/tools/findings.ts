import type { TFunction } from 'i18next';
import type words from '../en/translating.json';

export type FindingKind = keyof typeof words.finding;

export interface Finding {
  kind: FindingKind;
  file: string;
  key?: string;
  line?: number;
  column?: number;
  /** What the message quotes: a placeholder, a limit or a list of choices. */
  detail?: string;
}

/** With these the game still reads well: English stands in, or the string is never asked for. */
const HARMLESS: ReadonlySet<FindingKind> = new Set([
  'missingFile',
  'missing',
  'empty',
  'missingForm',
  'unknownKey',
  'unusedForm',
]);

export function isHarmless({ kind }: Finding): boolean {
  return HARMLESS.has(kind);
}

export function describeFinding(t: TFunction<'translating'>, finding: Finding): string {
  const { kind, file, key, line, column, detail } = finding;
  const problem = t(`finding.${kind}`, { replace: { key, detail } });
  if (line === undefined) {
    return t('place.file', { file, problem });
  }
  return column === undefined
    ? t('place.line', { file, line, problem })
    : t('place.column', { file, line, column, problem });
}
