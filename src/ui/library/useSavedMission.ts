import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, type Save } from '../../game/library/formats';
import { dateOf, dayOfRecipe } from '../../game/subhunt/patrol/contest/daily';
import { useMissionTitle } from '../useMissionTitle';
import { useWording } from '../useWording';

/** An author's title may be of any length, and the title screen has little room. */
function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > MAX_NAME_LENGTH
    ? `${letters.slice(0, MAX_NAME_LENGTH - 1).join('')}…`
    : name;
}

/** The mission's own title, and for a patrol its date or its seed. */
export function useSavedMission({ mission, title, seed, particulars }: Save): string {
  const { t } = useTranslation('library');
  const say = useWording();
  const titleOf = useMissionTitle();
  const name = shortened(say(title ?? null) || titleOf(mission));
  if (mission !== 'patrol') {
    return name;
  }
  const day = dayOfRecipe({ seed, ...particulars });
  return day === null
    ? t('saves.patrol', { name, seed })
    : t('saves.daily', { name, date: dateOf(day) });
}
