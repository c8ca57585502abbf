import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drafts } from '../../game/subhunt/custom/drafts';
import {
  type GivenFile,
  importLevel,
  isHalfAPair,
  readFiles,
  withOtherHalf,
} from '../../game/subhunt/custom/importLevel';
import { describeError } from '../../locales/describeError';
import { useDroppedFiles } from '../useDroppedFiles';
import { LINKS } from '../links';

export interface Import {
  take: (files: File[]) => void;
  isDragging: boolean;
  /** Why the last files were not taken. */
  refusal: string | null;
  dismiss: () => void;
}

/** Makes a new draft of a level and its map, which may be dropped together or one after the other. */
export function useImport(): Import {
  const { i18n } = useTranslation('errors');
  const [refusal, setRefusal] = useState<string | null>(null);
  const waiting = useRef<GivenFile[]>([]);
  const open = async (files: File[]): Promise<void> => {
    let given: GivenFile[] = [];
    try {
      given = withOtherHalf(await readFiles(files), waiting.current);
      const draft = await drafts.add(await importLevel(given));
      waiting.current = [];
      setRefusal(null);
      location.hash = LINKS.editor(draft.id);
    } catch (error) {
      waiting.current = isHalfAPair(error) ? given : waiting.current;
      setRefusal(describeError(i18n, error));
    }
  };
  const take = (files: File[]): void => void open(files);
  return { take, isDragging: useDroppedFiles(take), refusal, dismiss: () => setRefusal(null) };
}
