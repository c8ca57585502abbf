import type { i18n } from 'i18next';
import { InputError } from '../game/core/inputError';

const LONGEST_QUOTATION = 60;

/** What an author wrote can be of any length, and hold line ends or a terminal's control codes. */
function quotable(written: string): string {
  const shown =
    written.length > LONGEST_QUOTATION ? `${written.slice(0, LONGEST_QUOTATION)}…` : written;
  return shown.replace(/\p{Cc}+/gu, ' ');
}

/** One line for a person: the file, the place where there is one, the cause, and any advice. */
export function describeError(strings: i18n, error: unknown): string {
  const t = strings.getFixedT(null, 'errors');
  if (!(error instanceof InputError)) {
    return t('unforeseen', { detail: error instanceof Error ? error.message : String(error) });
  }
  const { file, place, values, advice } = error;
  const found = quotable(String(values.found ?? ''));
  const sentences: string[] = [t(`problem.${error.problem}`, { replace: { ...values, found } })];
  if (advice) {
    sentences.push(t(`advice.${advice.kind}`, { replace: advice.values }));
  }
  const problem = sentences.join(' ');
  if (file === null) {
    return problem;
  }
  if (place === null) {
    return t('inFile', { file, problem });
  }
  return t('line' in place ? 'atLine' : 'atPixel', { file, problem, ...place });
}
