// The properties that stand outside any block.
import { InputError } from '../../core/inputError';
import { CLIMATE_IDS, type Level, LIGHT_IDS, type Wording } from '../sim/level';
import { WEATHER_IDS } from '../sim/weather';
import { MAX_VESSELS } from './limits';
import { Properties } from './properties';
import { didYouMean, fold } from './spelling';
import type { Block } from './syntax';
import type { Position } from './tokens';

const CIVILIANS = { least: 1, most: MAX_VESSELS };
const DEFAULT_CIVILIAN_LIMIT = 2;

export interface Header {
  map: { name: string; at: Position };
  setting: Pick<Level, 'title' | 'briefing' | 'light' | 'weather' | 'climate' | 'civilianLimit'>;
}

export function readHeader(block: Block, keys?: readonly string[]): Header {
  const properties = new Properties(block, [
    'map',
    'title',
    'briefing',
    'light',
    'weather',
    'climate',
    'civilianlimit',
  ]);
  if (!properties.has('map')) {
    throw new InputError('noMap', {}, block.at);
  }
  return {
    map: { name: properties.text('map').trim(), at: properties.placeOf('map') },
    setting: {
      title: readWording(properties, 'title', keys),
      briefing: readWording(properties, 'briefing', keys),
      light: properties.choice('light', LIGHT_IDS, 'noon'),
      weather: properties.choice('weather', WEATHER_IDS, 'clear'),
      climate: properties.choice('climate', CLIMATE_IDS, 'temperate'),
      civilianLimit: properties.wholeNumber('civilianlimit', CIVILIANS, DEFAULT_CIVILIAN_LIMIT),
    },
  };
}

function readWording(
  properties: Properties,
  name: string,
  keys?: readonly string[],
): Wording | null {
  if (!properties.has(name)) {
    return null;
  }
  const wording = properties.wording(name);
  if ('text' in wording || !keys) {
    return wording;
  }
  const found = wording.key;
  const key = keys.find((each) => fold(each) === fold(found));
  if (!key) {
    const advice = didYouMean(found, keys) ?? { kind: 'ownWords' };
    throw new InputError('unknownKey', { found }, properties.placeOf(name), advice);
  }
  return { key };
}
