import { Button, type PressEvent } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Box } from '../../game/core/geometry';
import type { Layout } from '../../game/store';
import { type Control, isControl } from '../keys/keymaps';
import { useHold } from './useHold';

/** A screen reader cannot hold a button, so its click is a nudge of this length. */
const NUDGE_MILLISECONDS = 250;

function PanelButton({ control, box }: { control: Control; box: Box }) {
  const { t } = useTranslation('controls');
  const { press, release } = useHold('twin', control);
  const endPress = ({ pointerType }: PressEvent): void => {
    if (pointerType === 'virtual') {
      setTimeout(release, NUDGE_MILLISECONDS);
    } else {
      release();
    }
  };
  return (
    <Button
      className="twin-button"
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      aria-label={t(`control.${control}`)}
      onPressStart={press}
      onPressEnd={endPress}
      onBlur={release}
    />
  );
}

/** An invisible button over each of those on the canvas, so that the focus ring is in the right place. */
export function PanelButtons({ buttons }: Pick<Layout, 'buttons'>) {
  const { t } = useTranslation('instruments');
  return (
    buttons.length > 0 && (
      <section aria-label={t('buttons')}>
        {buttons.map(
          ({ control, box }) =>
            isControl(control) && <PanelButton key={control} control={control} box={box} />,
        )}
      </section>
    )
  );
}
