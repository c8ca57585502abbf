import { useState } from 'react';
import { type Start, startDraft } from '../../game/subhunt/custom/startDraft';
import { LINKS } from '../links';

/** `begin` opens a new draft in the editor. `failure` is null unless that went wrong. */
export function useStartDraft(): { begin: (start: Start) => void; failure: unknown } {
  const [failure, setFailure] = useState<unknown>(null);
  const begin = (start: Start): void =>
    void startDraft(start).then(({ id }) => location.assign(LINKS.editor(id)), setFailure);
  return { begin, failure };
}
