// The text beside each of these says all that it shows, so a screen reader passes them by.
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Box } from '../../game/core/geometry';
import type { ARSENAL } from '../../game/subhunt/manual/arsenal';
import { pictureOfConsole, pictureOfWeapon } from '../../game/subhunt/manual/pictures';
import { portraitOf, type SpriteName } from '../../game/subhunt/manual/portraits';
import { Painted } from '../parts/Painted';

/** `box` must keep its identity from one render to the next. */
export function ConsolePicture({ box }: { box: Box }) {
  const { i18n } = useTranslation();
  const { language } = i18n;
  const paint = useCallback(() => pictureOfConsole(i18n, language, box), [i18n, language, box]);
  return <Painted paint={paint} />;
}

export function WeaponPicture({ weapon }: { weapon: (typeof ARSENAL)[number]['id'] }) {
  const paint = useCallback(async () => pictureOfWeapon(weapon), [weapon]);
  return <Painted paint={paint} />;
}

export function Portrait({ name, quality }: { name: SpriteName; quality?: 'small' }) {
  const paint = useCallback(() => portraitOf(name, quality), [name, quality]);
  return <Painted paint={paint} />;
}
