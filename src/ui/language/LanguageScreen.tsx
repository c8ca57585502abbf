import './languageScreen.css';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { useDroppedFiles } from '../useDroppedFiles';
import { CodeField } from './CodeField';
import { downloadEnglish } from './downloadEnglish';
import { draftOf } from './draft';
import { DraftReport } from './DraftReport';
import { LanguageChoice } from './LanguageChoice';
import { takeFiles } from './takeFiles';

export function LanguageScreen() {
  const { t, i18n } = useTranslation('translating');
  const draft = useStore(draftOf(i18n));
  const take = (files: File[]): void => void takeFiles(i18n, files);
  const isDragging = useDroppedFiles(take);
  return (
    <Page title={t('title')} backTo={LINKS.settingsTab('language')}>
      <div className="form translating">
        <LanguageChoice offersTests />
        <ol className="steps">
          <li>
            <h2>{t('download.title')}</h2>
            <p>{t('download.hint')}</p>
            <Action onPress={downloadEnglish}>{t('download.action')}</Action>
          </li>
          <li>
            <h2>{t('code.title')}</h2>
            <CodeField code={draft.code} />
          </li>
          <li className={isDragging ? 'drop-target dragging' : 'drop-target'}>
            <h2>{t('files.title')}</h2>
            <p>{t('files.hint')}</p>
            <FileTrigger allowsMultiple onSelect={(files) => take([...(files ?? [])])}>
              <Button className="action">{t('files.pick')}</Button>
            </FileTrigger>
          </li>
        </ol>
        <DraftReport draft={draft} />
      </div>
    </Page>
  );
}
