import { useTranslation } from 'react-i18next';
import { poseSelection } from '../../../game/subhunt/editor/deeds';
import { type End, placedAt } from '../../../game/subhunt/editor/posing';
import type { Tile } from '../../../game/subhunt/levels/syntax';
import { useBench } from '../bench';
import { NumberInput } from './inputs';

const AXES = ['column', 'row'] as const;

/** One end of the selection. As in a drag, it lands on the nearest ground that suits it. */
export function TileField({ label, end, tile }: { label: string; end: End; tile: Tile | null }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const move = (wanted: Partial<Tile>): void =>
    poseSelection(bench, (picture, thing) =>
      placedAt(picture, thing, end, { column: 0, row: 0, ...tile, ...wanted }),
    );
  return (
    <fieldset className="editor-field tile">
      <legend>{label}</legend>
      {AXES.map((axis) => (
        <NumberInput
          key={axis}
          label={t(`form.${axis}`)}
          isWhole
          value={tile?.[axis] ?? null}
          onChange={(number) => number !== null && move({ [axis]: number })}
        />
      ))}
    </fieldset>
  );
}
