import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { reshape } from '../../game/subhunt/editor/changes';
import { mended } from '../../game/subhunt/editor/posing';
import type { Fault } from '../../game/subhunt/editor/reading';
import type { Position } from '../../game/subhunt/levels/tokens';
import { describeError } from '../../locales/describeError';
import { Icon } from '../parts/Icon';
import { useBenchState, useChart } from './bench';

interface Props {
  onToChart: () => void;
  onToText: (position: Position) => void;
}

function FaultLine({ fault, onToChart, onToText }: Props & { fault: Fault }) {
  const { t, i18n } = useTranslation('editor');
  const chart = useChart();
  const { error, position, tile, thing } = fault;
  const problem = describeError(i18n, error);
  const better = mended(fault);
  const placed = tile ? t('fault.atTile', { ...tile, problem }) : problem;
  const mend = (): void => {
    if (thing && better) {
      chart.bench.edit((present) => reshape(present, thing, better));
    }
    onToChart();
  };
  const show = (): void => {
    if (tile) {
      chart.reveal(tile);
    }
    if (position) {
      onToText(position);
    }
  };
  return (
    <div className="verdict">
      <Icon name="warning" />
      <p>{position ? t('fault.atLine', { ...position, problem }) : placed}</p>
      {better && (
        <Button className="editor-button" onPress={mend}>
          {t('fault.mend')}
        </Button>
      )}
      {(tile ?? position) && !better && (
        <Button className="editor-button" onPress={show}>
          {t('fault.show')}
        </Button>
      )}
    </div>
  );
}

/** Why the last edit was refused, and what keeps the level from being played. */
export function Verdict(props: Props) {
  const { t, i18n } = useTranslation('editor');
  const fault = useBenchState((state) => state.fault);
  const refusal = useBenchState((state) => state.refusal);
  return (
    <div className="verdicts">
      {refusal && (
        <p className="verdict refusal" role="alert">
          {typeof refusal === 'string'
            ? t(`refusal.${refusal}`)
            : t('refusal.limit', { problem: describeError(i18n, refusal) })}
        </p>
      )}
      <output aria-label={t('fault.check')}>
        {fault ? (
          <FaultLine fault={fault} {...props} />
        ) : (
          <p className="verdict sound">
            <Icon name="tick" />
            {t('fault.none')}
          </p>
        )}
      </output>
    </div>
  );
}
