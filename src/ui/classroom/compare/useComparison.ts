import { useEffect, useEffectEvent, useState } from 'react';
import { useSearch } from 'wouter';
import { admit, type Receipt } from '../../../game/alligator/classroom/comparison/admit';
import {
  type Comparison,
  EMPTY_COMPARISON,
  openComparison,
} from '../../../game/alligator/classroom/comparison/comparison';
import {
  readFile,
  readLinks,
  type Submission,
} from '../../../game/alligator/classroom/comparison/submissions';
import type { Kept } from '../../../game/storage/kept';
import { LINKS } from '../../links';
import { useKept } from '../../useKept';

export interface Comparing extends Kept<Comparison> {
  /** What became of the last things that were handed in. */
  receipt: Receipt | null;
  dismiss: () => void;
  take: (submissions: Submission[]) => void;
  takeFiles: (files: File[]) => void;
}

export function useComparison(): Comparing {
  const kept = useKept({
    key: 'subhunt.comparison',
    read: openComparison,
    empty: EMPTY_COMPARISON,
  });
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const take = (submissions: Submission[]): void =>
    kept.change((before) => {
      const admitted = admit(before, submissions);
      setReceipt(admitted.receipt);
      return admitted.comparison;
    });
  const search = useSearch();
  // A result link is taken once: its address gives way to the plain one.
  const takeAddress = useEffectEvent(() => {
    if (location.hash.startsWith(`${LINKS.compare}?`)) {
      take(readLinks(location.hash));
      location.replace(LINKS.compare);
    }
  });
  useEffect(() => takeAddress(), [search]);
  return {
    ...kept,
    receipt,
    dismiss: () => setReceipt(null),
    take,
    takeFiles: (files) => void Promise.all(files.map(readFile)).then((read) => take(read.flat())),
  };
}
