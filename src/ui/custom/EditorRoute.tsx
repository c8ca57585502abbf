import './custom.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Draft, drafts } from '../../game/subhunt/custom/drafts';
import { startDraft } from '../../game/subhunt/custom/startDraft';
import type { LevelSource } from '../../game/subhunt/levels/loadLevel';
import { Editor } from '../editor/Editor';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { useLoad } from '../useLoad';
import { ShareDialog } from './ShareDialog';
import { Unopened } from './Unopened';
import { useImport } from './useImport';

function standingOf(opened: Draft, saved: Draft): 'unstored' | 'copied' | 'saved' {
  if (!saved.isStored) {
    return 'unstored';
  }
  return saved.id === opened.id ? 'saved' : 'copied';
}

function DraftEditor({ opened }: { opened: Draft }) {
  const { t } = useTranslation(['custom', 'ui']);
  const difficulty = useGame((state) => state.settings.difficulty);
  const [save] = useState(() => drafts.edit(opened));
  const [saved, setSaved] = useState(opened);
  const [source, setSource] = useState(opened.source);
  const [dialog, setDialog] = useState<'share' | 'faulty' | null>(null);
  const { refusal, dismiss } = useImport();
  const change = (changed: LevelSource): void => {
    setSource(changed);
    void save(changed).then(setSaved);
  };
  const close = (): void => {
    setDialog(null);
    dismiss();
  };
  const standing = standingOf(opened, saved);
  const notice = dialog === 'faulty' ? t('mendFirst') : refusal;
  const trial = (pilot: 'play' | 'demo', isPlayable: boolean) =>
    isPlayable
      ? { href: LINKS.trial(pilot, saved.id, difficulty) }
      : { onPress: () => setDialog('faulty') };
  const actions = (isPlayable: boolean) => (
    <>
      <output className="standing" data-standing={standing}>
        {t(`standing.${standing}`)}
      </output>
      <Action isMain={isPlayable} takesFocus={false} {...trial('play', isPlayable)}>
        {t('ui:play')}
      </Action>
      <Action {...trial('demo', isPlayable)}>{t('autopilot')}</Action>
      <Action onPress={() => setDialog('share')}>{t('share.title')}</Action>
      <Action href={LINKS.custom}>{t('ui:back')}</Action>
      {dialog === 'share' && (
        <ShareDialog source={source} isPlayable={isPlayable} onClose={close} />
      )}
      {notice && (
        <Popup title={t('unopened')} onClose={close}>
          <p role="alert">{notice}</p>
          <Action isMain onPress={close}>
            {t('ui:back')}
          </Action>
        </Popup>
      )}
    </>
  );
  return <Editor source={opened.source} onChange={change} actions={actions} />;
}

/** With no id it opens a blank sea, under that draft's own address. */
export function EditorRoute({ id }: { id?: string }) {
  const { t } = useTranslation(['custom', 'ui', 'editor']);
  const load = useLoad(id ?? '', async () => {
    const draft = await (id ? drafts.open(id) : startDraft({ title: t('new.name') }));
    if (!id) {
      location.replace(LINKS.editor(draft.id));
    }
    return draft;
  });
  if (load.state === 'failed') {
    return <Unopened error={load.error} />;
  }
  return load.state === 'ready' && id ? (
    <DraftEditor key={id} opened={load.value} />
  ) : (
    <main className="opening">
      <h1 className="unseen">{t('editor:title')}</h1>
      <Action isMain href={LINKS.custom}>
        {t('ui:back')}
      </Action>
    </main>
  );
}
