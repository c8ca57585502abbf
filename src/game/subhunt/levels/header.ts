// The properties that stand outside any block.
import { InputError } from '../../core/inputError';
import type { Level, Wording } from '../sim/level';
import { Properties } from './properties';
import { didYouMean, fold } from './spelling';
import type { Block } from './syntax';
import type { Position } from './tokens';
import { HEADER_TERMS } from './vocabulary';

export interface Header {
  map: { name: string; at: Position };
  setting: Pick<Level, 'title' | 'briefing' | 'light' | 'weather' | 'climate' | 'civilianLimit'>;
}

export function readHeader(block: Block, keys?: readonly string[]): Header {
  const properties = new Properties(block, HEADER_TERMS);
  if (!properties.has('map')) {
    throw new InputError('noMap', {}, block.at);
  }
  return {
    map: { name: properties.text('map').trim(), at: properties.placeOf('map') },
    setting: {
      title: readWording(properties, 'title', keys),
      briefing: readWording(properties, 'briefing', keys),
      light: properties.choice('light', HEADER_TERMS.light),
      weather: properties.choice('weather', HEADER_TERMS.weather),
      climate: properties.choice('climate', HEADER_TERMS.climate),
      civilianLimit: properties.number('civilianlimit', HEADER_TERMS.civilianlimit),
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
