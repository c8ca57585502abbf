import { readFileSync } from 'node:fs';

const CHALLENGE = readFileSync('tests/fixtures/challenge-1.txt', 'utf8').trim();

/** Every menu screen: its link, and the key of its heading. The tests of words, access and layout all walk this list. */
export const SCREENS = [
  ['#/', 'ui:name'],
  ['#/missions', 'ui:missions'],
  ['#/missions/custom', 'ui:missions'],
  ['#/editor', 'editor:title'],
  ['#/patrols', 'ui:patrols'],
  ['#/patrols/own', 'ui:patrols'],
  ['#/patrols/bests', 'patrol:bests.title'],
  [`#/patrols/challenge?to=${CHALLENGE}`, 'patrol:challenge.title'],
  ['#/alligator', 'ui:alligator.name'],
  ['#/play/merrimack', 'raids:raid.merrimack.title'],
  ['#/briefing/covert-1', 'missions:covert-1.title'],
  ['#/briefing/eco-1', 'missions:eco-1.title'],
  ...['game', 'sound', 'display', 'controls', 'language'].map((tab) => [
    `#/settings/${tab}`,
    'ui:settings',
  ]),
  ...[
    'start',
    'panel',
    'weapons',
    'stealth',
    'damage',
    'vessels',
    'patrols',
    'alligator',
    'keys',
  ].map((chapter) => [`#/help/${chapter}`, 'ui:help']),
  ['#/keys', 'ui:keys'],
  ['#/devices', 'ui:devices'],
  ['#/credits', 'ui:credits.title'],
  ['#/language', 'translating:title'],
  ['#/medals', 'ui:medals'],
  ['#/saves', 'ui:saves'],
  ['#/replay/gone', 'replay:one'],
  ['#/replays', 'ui:replays'],
  ['#/watch/gone', 'replay:one'],
  ['#/profiles', 'ui:profiles'],
  ['#/assign', 'classroom:assign.title'],
  ['#/compare', 'classroom:compare.title'],
  ['#/lesson', 'classroom:lesson.link'],
  ['#/print/merrimack', 'classroom:print.title'],
  ['#/nowhere', 'ui:badLink.title'],
];
