import type { i18n } from 'i18next';
import { sheetWords } from '../../sheet/sheetWords';
import type { Row } from './rows';

/** Why a plan's trials most often failed. A boat that leaves out a mark waits in vain, so the mark is named. */
export function failureOf(strings: i18n, { commonestFailure, omittedMark }: Row): string | null {
  const t = strings.getFixedT(null, 'classroom');
  if (omittedMark && (commonestFailure === 'timeLimit' || commonestFailure === 'stranded')) {
    return t('compare.markMissed', { name: sheetWords(strings).mark(omittedMark) });
  }
  return commonestFailure ? t(`cause.${commonestFailure}`) : null;
}
