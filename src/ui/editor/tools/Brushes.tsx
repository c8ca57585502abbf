import {
  Label,
  Radio,
  RadioGroup,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type Brush, BRUSH_MODES, BRUSH_TILES } from '../../../game/subhunt/editor/map/brushes';
import { useBench, useBenchState } from '../bench';
import { Swatches } from './Swatches';

/** Lines on a grid of 24 by 24, as in parts/Icon. */
const SIGNS: Record<Brush['mode'], string> = {
  island: 'M3 16l6-10 4 6 3-3 5 7M2 20q2.5-2 5 0t5 0 5 0 5 0',
  sea: 'M2 6h3l4 14h6l4-14h3M7 11q1.7-2 3.3 0t3.4 0 3.3 0',
  flat: 'M20 3l-9 9 2 2 8-10ZM9.5 14C5 14 7 19 3 20c6 2 9-1 8.5-4Z',
  fill: 'M9 3l9 9-7 7-8-8 7-7M3.5 12H18M20.5 16q3 5 0 5t0-5',
};

export function Brushes() {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const brush = useBenchState((state) => state.brush);
  const isInHand = useBenchState(({ tool }) => tool === 'brush');
  const take = (change: Partial<Brush>): void =>
    bench.set({ tool: 'brush', brush: { ...brush, ...change } });
  const usesColour = brush.mode === 'flat' || brush.mode === 'fill';
  return (
    <div className="brushes">
      <RadioGroup
        className="modes"
        aria-label={t('brush.kind')}
        value={isInHand ? brush.mode : null}
        onChange={(id) => take({ mode: BRUSH_MODES.find((mode) => mode === id) ?? brush.mode })}
      >
        {BRUSH_MODES.map((mode) => (
          <Radio key={mode} value={mode} className="mode">
            <svg className="icon" viewBox="0 0 24 24" aria-hidden>
              <path d={SIGNS[mode]} />
            </svg>
            {t(`brush.${mode}`)}
          </Radio>
        ))}
      </RadioGroup>
      <Slider
        className="slider"
        minValue={BRUSH_TILES.least}
        maxValue={BRUSH_TILES.most}
        value={brush.size}
        onChange={(size) => take({ size })}
      >
        <Label className="kicker">{t('brush.size')}</Label>
        <SliderOutput />
        <SliderTrack className="track">
          <SliderThumb className="thumb" />
        </SliderTrack>
      </Slider>
      <Swatches
        colour={usesColour ? brush.colour : null}
        onChange={(colour) => take({ colour, mode: usesColour ? brush.mode : 'flat' })}
      />
    </div>
  );
}
