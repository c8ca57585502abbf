import { useCallback, useRef } from 'react';
import { forgetEngravings, paintSheet, type Sheet } from '../../../game/alligator/sheet/paintSheet';
import type { Context } from '../../../game/alligator/sheet/pen';
import type { Viewport } from '../../../game/core/viewport';
import { Painting } from '../../parts/panZoom/Painting';

const ENGRAVING_MILLISECONDS_A_FRAME = 14;
/** While the scale is changing, the last picture is stretched and nothing new is engraved. */
const SETTLING_MILLISECONDS = 120;

export function SheetCanvas({ sheet, view }: { sheet: Sheet; view: Viewport }) {
  const scale = useRef({ metresPerPixel: view.metresPerPixel, since: -Infinity });
  const paint = useCallback(
    (context: Context, isRepeat: boolean) => {
      const now = performance.now();
      if (scale.current.metresPerPixel !== view.metresPerPixel) {
        scale.current = { metresPerPixel: view.metresPerPixel, since: now };
      }
      const isSettled = now - scale.current.since > SETTLING_MILLISECONDS;
      if (isRepeat && !isSettled) {
        return false;
      }
      return paintSheet(context, view, sheet, isSettled ? ENGRAVING_MILLISECONDS_A_FRAME : 0);
    },
    [sheet, view],
  );
  return <Painting size={view} paint={paint} onRestored={forgetEngravings} />;
}
