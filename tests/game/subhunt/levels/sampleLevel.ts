import { describeError } from '../../../../src/locales/describeError';
import { createI18n } from '../../../../src/locales/i18n';
import { loadText } from '../../../support/levels';

export const LEVEL = `// A comment
map="sea.png";
light=sunset;
submarine{ location=(10,5); vector=southeast; fuel=50; homing=0; }
ship{ class=destroyer; name="Möwe"; location=(30,40); vector=275; maxspeed=3; patrol=(30,60); }
ship{ class=speedboat; location=(40,40); difficulty=medium,hard; } /* another */
powerup{ class=mystery; location=(20,20); vector=0; }
mine{ location=(5,50); fuse=30; }
minestring{ location=(146,30) to (152,30); }
pillbox{ location=(150,22); }
`;

export const complaint = (text, language = 'en', map?) =>
  loadText(text, map).then(
    () => 'loaded',
    (error) => describeError(createI18n(language), error),
  );
