import { Button, FileTrigger, Input, Label, TextArea, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  MAX_RATIONALE_LENGTH,
  MAX_TEAM_LENGTH,
  type Plan,
  writePlan,
} from '../../../game/alligator/plan/plan';
import { pack } from '../../../game/core/packed';
import { download } from '../../../game/download';
import { LinkToCopy } from '../../classroom/LinkToCopy';
import { PrintLink } from '../../classroom/print/PrintLink';
import { LINKS } from '../../links';
import { useDesk } from '../state/useDesk';
import { useFigures } from '../useFigures';
import { Amount } from './Amount';

const CHANCE_STEP_PERCENT = 5;

function fileNameOf({ mission, team }: Plan): string {
  const words = team.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[mission, ...words].join('-')}.plan.json`;
}

export function TeamTab({ onFile }: { onFile: (file: File) => void }) {
  const { t } = useTranslation('desk');
  const { plan, link, edit } = useDesk();
  const { percent } = useFigures();
  const setter =
    <Name extends keyof Plan>(name: Name) =>
    (value: Plan[Name]) =>
      edit((before) => ({ ...before, [name]: value }), name);
  return (
    <>
      <TextField
        className="field"
        maxLength={MAX_TEAM_LENGTH}
        value={plan.team}
        onChange={setter('team')}
      >
        <Label className="kicker">{t('team.name')}</Label>
        <Input />
      </TextField>
      <TextField
        className="field long-text"
        maxLength={MAX_RATIONALE_LENGTH}
        value={plan.rationale}
        onChange={setter('rationale')}
      >
        <Label className="kicker">{t('team.rationale')}</Label>
        <TextArea rows={4} placeholder={t('team.rationaleHint')} />
      </TextField>
      <Amount
        label={t('team.chance')}
        value={plan.chancePercent ?? 0}
        text={plan.chancePercent === null ? t('team.noChance') : percent(plan.chancePercent / 100)}
        range={[0, 100]}
        step={CHANCE_STEP_PERCENT}
        onChange={setter('chancePercent')}
      />
      <div className="stack">
        {link.assignment && <p>{t('share.handIn')}</p>}
        <LinkToCopy
          label={t('share.link')}
          link={LINKS.desk(link.id, { ...link, plan: pack(plan) })}
        />
        <div className="row">
          <Button className="minor" onPress={() => download(fileNameOf(plan), writePlan(plan))}>
            {t('share.save')}
          </Button>
          <FileTrigger
            acceptedFileTypes={['.json', 'application/json']}
            onSelect={(files) => files?.[0] && onFile(files[0])}
          >
            <Button className="minor">{t('share.open')}</Button>
          </FileTrigger>
          <PrintLink />
        </div>
        <small>{t('share.hint')}</small>
      </div>
    </>
  );
}
