import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { LINKS } from '../links';
import { Manual } from '../manual/Manual';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';

export function Help() {
  const { t } = useTranslation();
  const { chapter = '' } = useParams<{ chapter?: string }>();
  return (
    <Page
      title={t('help')}
      backTo={LINKS.title}
      action={<Action href={LINKS.lesson}>{t('lesson.link', { ns: 'classroom' })}</Action>}
    >
      <Manual
        chapter={chapter}
        onChapter={(id) => location.replace(LINKS.chapter(id))}
        keysAction={<Action href={LINKS.keys}>{t('keys')}</Action>}
      />
    </Page>
  );
}
