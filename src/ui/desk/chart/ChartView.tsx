import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { type Overlay, paintOverlays, type Sheet } from '../../../game/alligator/sheet/paintSheet';
import type { Context } from '../../../game/alligator/sheet/pen';
import type { Viewport } from '../../../game/core/viewport';
import { Painting } from '../../parts/panZoom/Painting';
import { PanZoom, type PanZoomProps } from '../../parts/panZoom/PanZoom';
import { SheetCanvas } from './SheetCanvas';

interface Props extends Omit<PanZoomProps, 'label' | 'caption' | 'chart' | 'paintings'> {
  /** Keep it the same object while nothing changes: a new one is painted anew. */
  sheet: Sheet;
  /** Routes and whatever else changes more often than the sheet. */
  marks?: readonly Overlay[];
}

function Marks({
  sheet: { chart },
  marks,
  view,
}: {
  sheet: Sheet;
  marks: readonly Overlay[];
  view: Viewport;
}) {
  const paint = useCallback(
    (context: Context) => {
      paintOverlays(context, view, chart, marks);
      return true;
    },
    [view, chart, marks],
  );
  return <Painting size={view} paint={paint} />;
}

/** An engraved sheet that is panned and zoomed. It fills its parent. */
export function ChartView({ sheet, marks, ...props }: Props) {
  const { t } = useTranslation('sheet');
  return (
    <PanZoom
      {...props}
      label={t('view.name', { title: sheet.words.title(sheet.chart.place) })}
      chart={sheet.chart}
      caption={sheet.words.caveat()}
      paintings={(view) => (
        <>
          <SheetCanvas sheet={sheet} view={view} />
          {marks && <Marks sheet={sheet} marks={marks} view={view} />}
        </>
      )}
    />
  );
}
