import { useTranslation } from 'react-i18next';
import { DIFFICULTY_IDS } from '../../../game/core/difficulty';
import { wrapDegrees } from '../../../game/core/maths';
import type { Field, FieldWord } from '../../../game/subhunt/editor/fields';
import { isPowerup, isVessel } from '../../../game/subhunt/editor/figures';
import { meaningOf, spellDirection, spellText } from '../../../game/subhunt/editor/spell';
import { type Owner, withProperty } from '../../../game/subhunt/editor/textEdits';
import { directionIn, keyIn, numberIn, textIn, wordsIn } from '../../../game/subhunt/editor/values';
import type { Block } from '../../../game/subhunt/levels/syntax';
import { useWording } from '../../useWording';
import { useBench } from '../bench';
import { useFigureName } from '../names';
import { ChoiceInput, ChoicesInput, NumberInput, TextInput } from './inputs';

const BRIEFING_LINES = 6;

interface Props {
  field: Field;
  owner: Owner;
  block: Block;
}

/** The input that suits what a property takes. Tiles have their own. */
export function PropertyField({ field: { name, term, usual }, owner, block }: Props) {
  const { t, i18n } = useTranslation(['editor', 'ui']);
  const bench = useBench();
  const say = useWording();
  const figureName = useFigureName();
  const label = t(`property.${name}`);
  const write = (spelling: string | null, gesture?: string): void =>
    bench.edit(({ text }) => ({ text: withProperty(text, owner, name, spelling) }), gesture);
  const wordName = (word: FieldWord): string =>
    isVessel(word) || isPowerup(word) ? figureName(word) : t(`word.${word}`);

  switch (term.kind) {
    case 'number':
      return (
        <NumberInput
          {...term}
          label={label}
          value={numberIn(block, name)}
          usual={(usual ?? term.usual)?.toLocaleString(i18n.language) ?? t('form.none')}
          onChange={(number) => write(number === null ? null : String(number))}
        />
      );
    case 'direction':
      return (
        <NumberInput
          label={label}
          isWhole
          value={directionIn(block, name)}
          onChange={(degrees) =>
            write(degrees === null ? null : spellDirection(wrapDegrees(degrees)))
          }
        />
      );
    case 'word':
      return (
        <ChoiceInput
          label={label}
          value={wordsIn(block, name, term.words).at(0) ?? term.usual ?? null}
          options={term.words.map((id) => ({ id, name: wordName(id as FieldWord) }))}
          onChange={write}
        />
      );
    case 'words': {
      const written = wordsIn(block, name, DIFFICULTY_IDS);
      const change = (ids: string[]): void => {
        const chosen = DIFFICULTY_IDS.filter((id) => ids.includes(id));
        if (chosen.length > 0) {
          write(chosen.length < DIFFICULTY_IDS.length ? chosen.join(',') : null);
        }
      };
      return (
        <ChoicesInput
          label={label}
          value={written.length > 0 ? written : [...DIFFICULTY_IDS]}
          options={DIFFICULTY_IDS.map((id) => ({ id, name: t(`ui:difficulty.${id}`) }))}
          onChange={change}
        />
      );
    }
    case 'text':
    case 'wording': {
      const key = keyIn(block, name);
      return (
        <TextInput
          label={label}
          value={(key === null ? textIn(block, name) : say({ key })) ?? ''}
          tidy={meaningOf}
          lines={name === 'briefing' ? BRIEFING_LINES : undefined}
          onChange={(text) => write(text === '' ? null : spellText(text), `${owner} ${name}`)}
        />
      );
    }
    default:
      return null;
  }
}
