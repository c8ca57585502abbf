import * as z from 'zod/mini';
import { type Format, formatOf, openAs } from '../../../core/envelope';
import { InputError } from '../../../core/inputError';
import { pack, unpack } from '../../../core/packed';
import { MAX_NAME_LENGTH } from '../../../library/formats';
import { PATROL_EDITION, type PatrolTerms } from '../../../patrolTerms';
import { isMarkOn, type Mark, markSchema } from '../../../library/bests';

const challengeSchema = z.extend(markSchema, {
  format: z.literal('subhunt-challenge'),
  version: z.literal(1),
  /** Empty if the sender gave none. */
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
});

export type Challenge = z.infer<typeof challengeSchema>;

const CHALLENGE: Format<Challenge> = {
  name: 'subhunt-challenge',
  version: 1,
  schema: challengeSchema,
};

export function packChallenge(mark: Mark, name: string): string {
  return pack(
    challengeSchema.parse({ ...mark, format: CHALLENGE.name, version: 1, name: name.trim() }),
  );
}

export function readChallenge(packed: string): Challenge {
  const data = unpack(packed);
  if (formatOf(data) !== CHALLENGE.name) {
    throw new InputError('noChallengeInLink');
  }
  const challenge = openAs(CHALLENGE, data);
  if (challenge.edition !== PATROL_EDITION) {
    throw new InputError('otherEdition', { found: challenge.edition, known: PATROL_EDITION });
  }
  return challenge;
}

/** The challenge that a run answers. One that is damaged, or is to another patrol, is none. */
export function challengeOn(terms: PatrolTerms, packed = ''): Challenge | null {
  try {
    const challenge = readChallenge(packed);
    return isMarkOn(terms, challenge) ? challenge : null;
  } catch {
    return null;
  }
}
