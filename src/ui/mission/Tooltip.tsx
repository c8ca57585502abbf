import { useTranslation } from 'react-i18next';
import type { Layout } from '../../game/store';
import { useGame } from '../game';
import { isControl } from '../keys/keymaps';
import { useKeysOf } from '../keys/keyNames';
import { Keys } from '../keys/Keys';

/** With less room above its button it hangs below, by its own height and a gap. */
const HEADROOM_PIXELS = 60;
const DROP_PIXELS = 44;

/** Names the panel button under the pointer, and teaches its key. */
export function Tooltip({ buttons }: Pick<Layout, 'buttons'>) {
  const { t } = useTranslation('controls');
  const hovered = useGame((state) => state.hovered);
  const keysOf = useKeysOf();
  const button = buttons.find(({ control }) => control === hovered);
  if (!button || !isControl(button.control)) {
    return null;
  }
  const { x, y, width, height } = button.box;
  const middle = x + width / 2;
  // It slides over itself as the button nears a side, so it never leaves the screen.
  const style = {
    left: middle,
    top: y < HEADROOM_PIXELS ? y + height + DROP_PIXELS : y,
    translate: `${(-100 * middle) / innerWidth}% -100%`,
  };
  return (
    <div key={button.control} role="tooltip" className="tooltip" style={style}>
      {t(`control.${button.control}`)} <Keys names={keysOf(button.control).slice(0, 1)} />
    </div>
  );
}
