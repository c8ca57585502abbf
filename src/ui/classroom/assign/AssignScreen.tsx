import './assign.css';
import { useMemo } from 'react';
import { Label, TextArea, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { AIDS, type Assignment, underAssignment } from '../../../game/alligator/plan/assignment';
import { suggestedPlan } from '../../../game/alligator/plan/newPlan';
import { MAX_RATIONALE_LENGTH } from '../../../game/alligator/plan/plan';
import { RAIDS } from '../../../game/alligator/raids/raids';
import { raidWords } from '../../../game/alligator/raids/raidWords';
import { pack } from '../../../game/core/packed';
import { RAID_IDS } from '../../../game/missions';
import { DifficultyChoice } from '../../desk/DifficultyChoice';
import { LINKS } from '../../links';
import { Action } from '../../parts/Action';
import { Choice } from '../../parts/Choice';
import { Toggle } from '../../parts/fields';
import { Page } from '../../parts/Page';
import { LinkToCopy } from '../LinkToCopy';
import { linkToPrint } from '../print/linkToPrint';
import { Trouble } from '../Trouble';
import { useOwnAssignment } from '../useOwnAssignment';
import { WithTheatre } from '../WithTheatre';
import { FixedConditions } from './FixedConditions';
import { Verdict } from './Verdict';

export function AssignScreen() {
  const { t, i18n } = useTranslation(['classroom', 'desk', 'ui']);
  const kept = useOwnAssignment();
  const assignment = kept.value;
  const { mission, note, difficulty, fixed, aids } = assignment;
  const set = (part: Partial<Assignment>): void =>
    kept.change((before) => ({ ...before, ...part }));
  const { title, history } = raidWords(i18n);
  const link = LINKS.desk(mission, { assignment: pack(assignment) });
  const example = useMemo(
    () => underAssignment(suggestedPlan(RAIDS[assignment.mission]), assignment),
    [assignment],
  );
  return (
    <Page title={t('assign.title')} kicker={t('forTeachers')} backTo={LINKS.alligator}>
      <div className="form assign">
        <Trouble trouble={kept.trouble} />
        <Choice
          label={t('assign.mission')}
          value={mission}
          options={RAID_IDS.map((id) => ({
            id,
            name: title(id),
            hint: history(RAIDS[id].history),
          }))}
          onChange={(id) => set({ mission: id, fixed: {} })}
        />
        <div className="columns">
          <section className="stack">
            <h2 className="kicker">{t('assign.conditions')}</h2>
            <WithTheatre id={mission}>
              {(theatre) => (
                <>
                  <FixedConditions
                    theatre={theatre}
                    fixed={fixed}
                    onChange={(next) => set({ fixed: next })}
                  />
                  {Object.keys(fixed).length > 0 && <Verdict theatre={theatre} plan={example} />}
                </>
              )}
            </WithTheatre>
            <DifficultyChoice value={difficulty} onChange={(id) => set({ difficulty: id })} />
            <small>{t(`desk:difficulty.${difficulty}`)}</small>
          </section>
          <section className="stack">
            <h2 className="kicker">{t('assign.aids')}</h2>
            {AIDS.map((aid) => (
              <Toggle
                key={aid}
                label={t(`aid.${aid}.name`)}
                hint={t(`aid.${aid}.hint`)}
                isOn={aids.includes(aid)}
                onChange={(isOn) =>
                  set({ aids: AIDS.filter((each) => (each === aid ? isOn : aids.includes(each))) })
                }
              />
            ))}
          </section>
          <section className="stack">
            <TextField
              className="field long-text"
              maxLength={MAX_RATIONALE_LENGTH}
              value={note}
              onChange={(text) => set({ note: text })}
            >
              <Label className="kicker">{t('assign.note')}</Label>
              <TextArea rows={3} placeholder={t('assign.noteHint')} />
            </TextField>
            <LinkToCopy label={t('assign.link')} link={link} />
            <Action href={link}>{t('assign.try')}</Action>
            <Action href={linkToPrint(example, { sheet: 'worksheet' })}>{t('assign.print')}</Action>
          </section>
        </div>
      </div>
    </Page>
  );
}
