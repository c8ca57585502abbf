import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Happening } from '../../game/subhunt/playback/happenings';
import type { PlaybackWords } from '../../game/subhunt/playback/showing';
import names from '../../locales/en/names.json';
import replay from '../../locales/en/replay.json';
import type { Moment } from './moments';
import { wordFor } from './wordFor';

interface RunWords extends PlaybackWords {
  momentOf: (happening: Happening) => Moment;
}

export function useRunWords(): RunWords {
  const { t } = useTranslation(['replay', 'names']);
  return useMemo(() => {
    const nameOf = (kind: string): string =>
      wordFor(names.target, kind, (id) => t(`names:target.${id}`));
    const whyOf = ({ type, why = '' }: Happening): string =>
      type === 'missed'
        ? wordFor(replay.miss, why, (id) => t(`miss.${id}`))
        : wordFor(replay.harm, why, (id) => t(`harm.${id}`));
    const textOf = (happening: Happening): string => {
      const { type, track, weapon = '', times } = happening;
      const event = t(`event.${type === 'missed' && track ? 'missedTarget' : type}`, {
        target: track ? nameOf(track.kind) : t('something'),
        weapon: wordFor(names.weapon, weapon, (id) => t(`names:weapon.${id}`)),
        why: whyOf(happening),
      });
      return times > 1 ? t('event.times', { event, times }) : event;
    };
    const adviceOf = ({ type, why = '' }: Happening): string | undefined =>
      type === 'missed' && Object.hasOwn(replay.advice, why)
        ? wordFor(replay.advice, why, (id) => t(`advice.${id}`))
        : undefined;
    return {
      nameOf,
      metres: (value) => t('metres', { value }),
      captionOf: (happening) => {
        const { type } = happening;
        if (type === 'launched' || type === 'unseen') {
          return null;
        }
        return type === 'missed' ? whyOf(happening) : textOf(happening);
      },
      momentOf: (happening) => ({
        seconds: happening.seconds,
        tone: happening.tone,
        text: textOf(happening),
        advice: adviceOf(happening),
      }),
    };
  }, [t]);
}
