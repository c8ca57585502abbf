import { useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MAX_SEED, parseSeed } from '../../game/core/seed';
import { SET_IDS } from '../../game/missions';
import { PATROL_SIZES, type PatrolTerms, type Recipe } from '../../game/patrolTerms';
import { drawSeed } from '../drawSeed';
import { Action } from '../parts/Action';
import { Choice } from '../parts/Choice';
import { Standing } from './Standing';

export function Maker({
  terms,
  onChange,
}: {
  terms: PatrolTerms;
  onChange: (recipe: Recipe) => void;
}) {
  const { t } = useTranslation(['patrol', 'missions', 'ui']);
  // While the field has the focus, it shows what was typed, which may be no seed yet.
  const [typed, setTyped] = useState<string | null>(null);
  const isWrong = typed !== null && typed !== '' && parseSeed(typed) === null;
  const type = (text: string): void => {
    setTyped(text.trim());
    onChange({ ...terms, seed: parseSeed(text.trim()) ?? terms.seed });
  };
  return (
    <>
      <Choice
        label={t('own.set')}
        value={terms.set}
        options={SET_IDS.map((id) => ({ id, name: t(`missions:set.${id}`) }))}
        onChange={(set) => onChange({ ...terms, set })}
      />
      <Choice
        label={t('own.size')}
        value={terms.size}
        options={PATROL_SIZES.map((id) => ({ id, name: t(`size.${id}`), hint: t(`length.${id}`) }))}
        onChange={(size) => onChange({ ...terms, size })}
      />
      <div className="patrol-seed">
        <TextField
          className="field"
          autoComplete="off"
          inputMode="numeric"
          isInvalid={isWrong}
          value={typed ?? String(terms.seed)}
          onChange={type}
          onBlur={() => setTyped(null)}
        >
          <Label className="kicker">{t('own.seed')}</Label>
          <Input />
        </TextField>
        <Action onPress={() => onChange({ ...terms, seed: drawSeed() })}>{t('own.another')}</Action>
      </div>
      {isWrong ? (
        <p role="alert">{t('ui:badLink.seed', { found: typed, most: MAX_SEED })}</p>
      ) : (
        <Standing terms={terms} />
      )}
    </>
  );
}
