import { useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { inFile } from '../../game/core/inputError';
import { checkSize, MAX_FILE_MEGABYTES } from '../../game/core/text';
import { describeError } from '../../locales/describeError';
import { useController } from '../game';

/** Takes a save or a whole profile, whichever the file is. */
export function ImportFile() {
  const { t, i18n } = useTranslation('library');
  const { library } = useController();
  const [message, setMessage] = useState('');
  const take = async (file: File): Promise<void> => {
    try {
      await inFile(file.name, () => checkSize(file.size, MAX_FILE_MEGABYTES));
      const kind = await library.importFile(file.name, new Uint8Array(await file.arrayBuffer()));
      setMessage(t(`imported.${kind}`));
    } catch (error) {
      setMessage(describeError(i18n, error));
    }
  };
  return (
    <div className="import">
      <FileTrigger
        acceptedFileTypes={['.json', 'application/json']}
        onSelect={(files) => files?.[0] && void take(files[0])}
      >
        <Button className="action">{t('import')}</Button>
      </FileTrigger>
      <output>{message}</output>
    </div>
  );
}
