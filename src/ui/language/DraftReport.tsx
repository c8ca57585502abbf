import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MISSIONS } from '../../game/missions';
import { type Comparison, percentTranslated } from '../../locales/tools/compareLanguage';
import { isHarmless } from '../../locales/tools/findings';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { changeDraft, type Draft } from './draft';
import { FindingList } from './FindingList';
import { languageName } from './languageName';

function Progress({ language, comparison }: { language: string; comparison: Comparison }) {
  const { t } = useTranslation('translating');
  const { findings, translated, total } = comparison;
  const percent = percentTranslated(comparison);
  const mistakes = findings.filter((finding) => !isHarmless(finding));
  const notes = findings.filter(isHarmless);
  return (
    <>
      <output className="progress">
        {t('progress', { language: languageName(language), percent, translated, total })}
      </output>
      <progress aria-hidden value={translated} max={total} />
      {findings.length === 0 && <p>{t('report.clean')}</p>}
      {mistakes.length > 0 && (
        <details open>
          <summary className="mistake">{t('report.mistakes', { count: mistakes.length })}</summary>
          <FindingList findings={mistakes} />
        </details>
      )}
      {notes.length > 0 && (
        <details>
          <summary>{t('report.notes', { count: notes.length })}</summary>
          <FindingList findings={notes} />
        </details>
      )}
    </>
  );
}

export function DraftReport({ draft: { files, refusals, shown } }: { draft: Draft }) {
  const { t, i18n } = useTranslation('translating');
  const section = useRef<HTMLElement>(null);
  // On a small screen the answer to a drop would be out of sight.
  useEffect(() => {
    section.current?.scrollIntoView?.({ block: 'nearest' });
  }, [files]);
  if (files.size === 0 && refusals.length === 0) {
    return null;
  }
  const names = [...files.values()].map(({ file }) => file).join(', ');
  const remove = (): void => changeDraft(i18n, { files: new Map(), refusals: [] });
  return (
    <section ref={section} className="report" aria-label={t('report.title')}>
      {refusals.length > 0 && (
        <div role="alert" className="notice">
          <p className="mistake">{t('files.refused')}</p>
          <FindingList findings={refusals} />
        </div>
      )}
      {files.size > 0 && (
        <>
          <div className="loaded">
            <p>{t('files.loaded', { count: files.size, names })}</p>
            <Action onPress={remove}>{t('files.remove')}</Action>
            {shown && <Action href={LINKS.briefing(MISSIONS[0].id)}>{t('files.play')}</Action>}
          </div>
          {shown ? <Progress {...shown} /> : <output className="notice">{t('code.needed')}</output>}
        </>
      )}
    </section>
  );
}
