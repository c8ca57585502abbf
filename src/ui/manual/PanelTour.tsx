import { type CSSProperties, useState } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Box } from '../../game/core/geometry';
import { CONSOLE, HOTSPOT_IDS, HOTSPOTS } from '../../game/subhunt/manual/hotspots';
import { Action } from '../parts/Action';
import { ConsolePicture } from './Pictures';
import { Topic } from './Topic';

const WHOLE = { x: 0, y: 0, ...CONSOLE };

/** As a share of the picture's width, which is all that its container knows. */
function lengthOf(pixels: number): string {
  return `${(100 * pixels) / CONSOLE.width}cqw`;
}

function placeOf({ x, y, width, height }: Box): CSSProperties {
  return { left: lengthOf(x), top: lengthOf(y), width: lengthOf(width), height: lengthOf(height) };
}

/** On a phone some hotspots are smaller than a finger, so two buttons also walk through them. */
export function PanelTour() {
  const { t } = useTranslation('help');
  const [place, setPlace] = useState(0);
  const count = HOTSPOT_IDS.length;
  const chosen = HOTSPOT_IDS[place];
  return (
    <div className="manual-tour">
      <RadioGroup
        className="manual-console"
        aria-label={t('panel.instruments')}
        value={chosen}
        onChange={(value) => setPlace(HOTSPOT_IDS.findIndex((id) => id === value))}
      >
        <ConsolePicture box={WHOLE} />
        {HOTSPOT_IDS.map((id) => (
          <Radio key={id} value={id} className="manual-instrument">
            <span className="manual-hotspot" style={placeOf(HOTSPOTS[id])} />
            <span className="manual-label">{t(`instrument.${id}.title`)}</span>
          </Radio>
        ))}
      </RadioGroup>
      <div className="manual-card manual-caption">
        <div className="row">
          <Action onPress={() => setPlace((place + count - 1) % count)}>
            {t('panel.previous')}
          </Action>
          <Action onPress={() => setPlace((place + 1) % count)}>{t('panel.next')}</Action>
        </div>
        <div aria-live="polite" aria-atomic>
          <Topic id={`instrument.${chosen}`} />
        </div>
        <div className="manual-close-up">
          <ConsolePicture box={HOTSPOTS[chosen]} />
        </div>
        <p className="manual-aside">{t('panel.intro')}</p>
      </div>
    </div>
  );
}
