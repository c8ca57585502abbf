import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const german = (file) => readFileSync(`src/locales/de/${file}.json`, 'utf8');

test.each(['ui', 'library', 'controls', 'settings'])(
  'the German %s says Mission, Gegner, Fernradar and Partie',
  (file) => {
    expect(german(file)).not.toMatch(/Auftrag|Einsatz|[Ff]eind|Radar|\bLauf\b/);
  },
);

test('every German deed is an order', () => {
  for (const deed of Object.values(JSON.parse(german('library')).deed)) {
    expect(deed).toMatch(/^Gewinne\b/);
  }
});
