import { useTranslation } from 'react-i18next';
import { MISSION_FIELDS } from '../../../game/subhunt/editor/fields';
import { resized } from '../../../game/subhunt/editor/map/resize';
import { useBench, useBenchState } from '../bench';
import { NumberInput } from './inputs';
import { PropertyField } from './PropertyField';

const SIDES = ['width', 'height'] as const;
/** A slip of the finger should not leave a map too small to see. */
const LEAST_SIDE_TILES = 16;

export function MissionForm() {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const header = useBenchState(({ syntax }) => syntax.header);
  const picture = useBenchState(({ map }) => map.picture);
  const resize = (side: (typeof SIDES)[number], tiles: number): void => {
    const size = { ...picture };
    size[side] = tiles;
    bench.edit(() => ({ picture: resized(picture, size.width, size.height) }));
  };
  return (
    <div className="editor-form mission">
      {MISSION_FIELDS.map((field) => (
        <PropertyField key={field.name} field={field} owner="header" block={header} />
      ))}
      <p className="kicker wide">{t('size.heading')}</p>
      {SIDES.map((side) => (
        <NumberInput
          key={side}
          label={t(`size.${side}`)}
          isWhole
          least={Math.min(LEAST_SIDE_TILES, picture[side])}
          value={picture[side]}
          onChange={(tiles) => tiles !== null && resize(side, tiles)}
        />
      ))}
      <p className="aside wide">{t('size.hint')}</p>
    </div>
  );
}
