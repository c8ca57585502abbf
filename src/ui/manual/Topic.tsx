import { useTranslation } from 'react-i18next';
import { type HelpKey, Prose } from './Prose';

type TopicOf<Key> = Key extends `${infer Topic}.text` ? Topic : never;

export type TopicId = TopicOf<HelpKey>;

/** A heading and its paragraph. */
export function Topic({ id }: { id: TopicId }) {
  const { t } = useTranslation('help');
  return (
    <div className="manual-topic">
      <h2>{t(`${id}.title`)}</h2>
      <Prose text={`${id}.text`} />
    </div>
  );
}
