import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { paintsOf } from '../../../game/subhunt/editor/chart/inks';
import { climateOf } from '../../../game/subhunt/editor/fields';
import { useBenchState } from '../bench';

const KINDS = ['water', 'land', 'falseLand'] as const;

interface Props {
  colour: number | null;
  onChange: (colour: number) => void;
}

export function Swatches({ colour, onChange }: Props) {
  const { t } = useTranslation('editor');
  const paints = paintsOf(useBenchState(({ syntax }) => climateOf(syntax)));
  return (
    <RadioGroup
      className="swatches"
      aria-label={t('paint.name')}
      value={colour === null ? null : String(colour)}
      onChange={(id) => onChange(Number(id))}
    >
      {KINDS.map((kind) => (
        <div key={kind}>
          <p className="kicker">{t(`paint.${kind}.heading`)}</p>
          {paints
            .filter((paint) => paint.kind === kind)
            .map(({ colour: own, metres, ink }) => (
              <Radio
                key={own}
                className="swatch"
                value={String(own)}
                aria-label={t(`paint.${kind}.name`, { metres })}
              >
                <i style={{ background: `rgb(${ink.join(' ')})` }} />
                {t('paint.metres', { metres })}
              </Radio>
            ))}
        </div>
      ))}
      <p className="aside">{t('paint.falseLand.hint')}</p>
    </RadioGroup>
  );
}
