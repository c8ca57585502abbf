import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const german = (file) => readFileSync(`src/locales/de/${file}.json`, 'utf8');

test.each(['ui', 'library', 'controls', 'settings'])(
  'the German %s says Mission, Gegner, Fernradar and Partie',
  (file) => {
    expect(german(file)).not.toMatch(/Auftrag|Einsatz|[Ff]eind|Radar|\bLauf\b/);
  },
);

const PLANNING = ['desk', 'sheet', 'raids', 'classroom', 'debrief'];

test.each([
  ['Mission', /Auftr[aä]g|Einsatz/],
  ['Gegner', /[Ff]eind/],
  ['Aussetzpunkt', /Ablaufpunkt|Startpunkt/],
  ['Rückweg', /Heimweg/],
  ['Tide', /Gezeit\b/],
  ['Strom', /Strömung|gegenan/],
  ['Riemen, as Ruder is the rudder', /den Rudern|(Die|die|deine) Ruder\b/],
  ['Steuermann', /Rudergänger/],
  ['Besatzung', /Mannschaft/],
  ['entdeckt', /[Gg]esichtet|Sichtung/],
  ['ruhig, stetig and kräftig of the stroke', /(hart|leicht)e[mnr]? Schlag/],
])('Alligator’s German says %s', (_, others) => {
  const help = JSON.stringify(JSON.parse(german('help')).alligator);
  for (const text of [...PLANNING.map(german), help]) {
    expect(text.match(others)).toBeNull();
  }
});

test.each(['en', 'de'])('the desk and the voyage name the orders alike, in %s', (language) => {
  const read = (file) => JSON.parse(readFileSync(`src/locales/${language}/${file}.json`, 'utf8'));
  const { running, effort } = read('desk');
  const depths = Object.keys(running).map((id) => [id, running[id].name]);
  expect(read('voyage').notch).toMatchObject({ ...effort, ...Object.fromEntries(depths) });
});

test('every German deed is an order', () => {
  for (const deed of Object.values(JSON.parse(german('library')).deed)) {
    expect(deed).toMatch(/^Gewinne\b/);
  }
});
