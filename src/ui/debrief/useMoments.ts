import { useTranslation } from 'react-i18next';
import type { Finding } from '../../game/alligator/findings';
import type { Theatre } from '../../game/alligator/raids/theatre';
import type { Tone } from '../../game/replays/tone';
import { useFigures } from '../desk/useFigures';
import type { Moment } from '../replay/moments';

const TONES: Partial<Record<Finding['kind'], Tone>> = {
  chargePlaced: 'shot',
  missed: 'miss',
  wireParted: 'miss',
  escaped: 'miss',
  destroyed: 'kill',
  mark: 'hit',
  sighted: 'seen',
  gunfire: 'harm',
  harmed: 'harm',
  diverLost: 'harm',
  lost: 'harm',
};

function useFindingText(marks: Theatre['marks']): (finding: Finding) => string {
  const { t } = useTranslation(['debrief', 'raids']);
  const { feet, yards, duration } = useFigures();
  return (finding) => {
    switch (finding.kind) {
      case 'sighted':
        return t(`finding.sighted.${finding.showing}`, { by: t(`raids:kind.${finding.by}`) });
      case 'harmed':
        return t(`finding.harmed.${finding.by}`);
      case 'diverLost':
        return t(`finding.diverLost.${finding.by}`);
      case 'missed':
        return t('finding.missed', {
          gap: feet(finding.gapMetres),
          needed: feet(finding.neededMetres),
        });
      case 'mark': {
        // A recording from other rules may be shown on a layout that has lost the mark.
        const mark = marks.find((_, index) => index === finding.index);
        return mark
          ? t('finding.mark', { name: t(`raids:mark.${mark.id}`) })
          : t('finding.someMark');
      }
      case 'astray':
        return t('finding.astray', { distance: yards(finding.metres) });
      case 'late':
      case 'early':
        return t(`finding.${finding.kind}`, {
          waypoint: finding.leg + 1,
          time: duration(finding.lagSeconds),
        });
      default:
        return t(`finding.${finding.kind}`);
    }
  };
}

export function useMoments(findings: readonly Finding[], { marks }: Theatre): Moment[] {
  const wordsFor = useFindingText(marks);
  return findings.map((finding, index) => ({
    seconds: finding.seconds,
    tone: TONES[finding.kind] ?? 'plain',
    text: wordsFor(finding),
    number: index + 1,
  }));
}
