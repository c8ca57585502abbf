import { useState } from 'react';
import { readPlan } from '../../game/alligator/plan/plan';
import { inFile } from '../../game/core/inputError';
import { pack } from '../../game/core/packed';
import { checkSize, MAX_FILE_MEGABYTES } from '../../game/core/text';
import { useDroppedFiles } from '../useDroppedFiles';
import { LINKS } from '../links';
import type { DeskLink } from './state/deskLink';

export interface PlanFiles {
  open: (file: File) => void;
  /** Why the last file was refused. */
  failure: { error: unknown } | null;
  dismiss: () => void;
  isDragging: boolean;
}

/** A chosen or dropped file opens as its link would: at its own mission, beside the student's draft. */
export function usePlanFiles(link: DeskLink): PlanFiles {
  const [failure, setFailure] = useState<PlanFiles['failure']>(null);
  const read = async (file: File): Promise<void> => {
    checkSize(file.size, MAX_FILE_MEGABYTES);
    const plan = readPlan(new Uint8Array(await file.arrayBuffer()));
    const assignment = plan.mission === link.id ? link.assignment : undefined;
    location.hash = LINKS.desk(plan.mission, { ...link, assignment, plan: pack(plan) });
  };
  const open = (file: File): void => {
    setFailure(null);
    inFile(file.name, () => read(file)).catch((error: unknown) => setFailure({ error }));
  };
  const isDragging = useDroppedFiles((files) => files.slice(0, 1).forEach(open));
  return { open, failure, dismiss: () => setFailure(null), isDragging };
}
