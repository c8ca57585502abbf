// `{{value, number}}`, with one formatter for each language and style. i18next's own cache goes by
// the values too, so it would keep a formatter for every range and speed that was ever shown.
import type { ThirdPartyModule } from 'i18next';

/** i18next hands over a string's values and its format's options as one object. */
const STYLE_OPTIONS = [
  'style',
  'unit',
  'unitDisplay',
  'notation',
  'compactDisplay',
  'numberingSystem',
  'signDisplay',
  'useGrouping',
  'minimumIntegerDigits',
  'minimumFractionDigits',
  'maximumFractionDigits',
  'minimumSignificantDigits',
  'maximumSignificantDigits',
] as const satisfies readonly (keyof Intl.NumberFormatOptions)[];

const formatters = new Map<string, Intl.NumberFormat>();

function formatNumber(
  value: number,
  language: string | undefined,
  given: Intl.NumberFormatOptions,
): string {
  const style = Object.fromEntries(STYLE_OPTIONS.map((option) => [option, given[option]]));
  const key = JSON.stringify([language, style]);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(language, style);
  formatters.set(key, formatter);
  return formatter.format(value);
}

export const numberFormat: ThirdPartyModule = {
  type: '3rdParty',
  init: (strings) => strings.services.formatter?.add('number', formatNumber),
};
