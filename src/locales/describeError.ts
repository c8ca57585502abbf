import type { i18n } from 'i18next';
import { InputError } from '../game/core/inputError';

/** One line for a person: the file, the place where there is one, and the cause. */
export function describeError(strings: i18n, error: unknown): string {
  const t = strings.getFixedT(null, 'errors');
  if (!(error instanceof InputError)) {
    return t('unforeseen', { detail: error instanceof Error ? error.message : String(error) });
  }
  const { file, place } = error;
  const problem = t(`problem.${error.problem}`, { replace: error.values });
  if (file === null) {
    return problem;
  }
  if (place === null) {
    return t('inFile', { file, problem });
  }
  return t('line' in place ? 'atLine' : 'atPixel', { file, problem, ...place });
}
