import { useTranslation } from 'react-i18next';
import type { Field } from '../../../game/subhunt/editor/fields';
import { isEnemy } from '../../../game/subhunt/editor/figures';
import { rename } from '../../../game/subhunt/editor/shipChanges';
import { meaningOf, spellText } from '../../../game/subhunt/editor/spell';
import { withProperty } from '../../../game/subhunt/editor/textEdits';
import { isSentBy, type Thing } from '../../../game/subhunt/editor/things';
import { useBench, useBenchState } from '../bench';
import { ChoiceInput, TextInput } from './inputs';
import { PropertyField } from './PropertyField';
import { TileField } from './TileField';

function SourceField({ label, index, block }: { label: string } & NonNullable<Thing['written']>) {
  const bench = useBench();
  const things = useBenchState((state) => state.things);
  const names = new Set(
    things.flatMap(({ name, figure }) => (name && isEnemy(figure) ? name : [])),
  );
  return (
    <ChoiceInput
      label={label}
      value={[...names].find((name) => isSentBy(block, name)) ?? null}
      options={[...names].map((name) => ({ id: name, name }))}
      onChange={(name) =>
        bench.edit(({ text }) => ({ text: withProperty(text, index, 'source', spellText(name)) }))
      }
    />
  );
}

/** Takes the properties that tie a thing to the map or to another thing, and hands on the rest. */
export function ThingField({ thing, field }: { thing: Thing; field: Field }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { written, tile, farTile } = thing;
  const label = t(`property.${field.name}`);
  if (field.term.kind === 'line') {
    return (
      <>
        <TileField label={t('form.from')} end="tile" tile={tile} />
        <TileField label={t('form.to')} end="farTile" tile={farTile} />
      </>
    );
  }
  if (field.name === 'location' || !written) {
    return <TileField label={label} end="tile" tile={tile} />;
  }
  switch (field.name) {
    case 'patrol':
      return farTile && <TileField label={label} end="farTile" tile={farTile} />;
    case 'source':
      return <SourceField label={label} {...written} />;
    case 'name':
      return (
        <TextInput
          label={label}
          value={thing.name ?? ''}
          tidy={meaningOf}
          onChange={(name) => bench.edit((present) => rename(present, thing, name), 'rename')}
        />
      );
    default:
      return <PropertyField field={field} owner={written.index} block={written.block} />;
  }
}
