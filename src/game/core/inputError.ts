/** Each has a sentence in the `errors` string table. */
export type Problem =
  | 'tooLarge'
  | 'tooManyVertices'
  | 'tooManyVessels'
  | 'tooManyMines'
  | 'unreadable'
  | 'notFound'
  | 'unwritable'
  | 'unknownMission'
  | 'unexpectedCharacter'
  | 'unclosedText'
  | 'unexpected'
  | 'unexpectedEnd'
  | 'unknownBlock'
  | 'unknownProperty'
  | 'unknownChoice'
  | 'repeated'
  | 'missing'
  | 'needsNumber'
  | 'needsText'
  | 'needsLocation'
  | 'needsLine'
  | 'offMap'
  | 'onLand'
  | 'onWater'
  | 'noEnemies'
  | 'mapTooLarge'
  | 'unknownColour'
  | 'needsWholeNumber'
  | 'impossibleState'
  | 'fixedReinforcement'
  | 'unknownSource'
  | 'ambiguousSource'
  | 'friendlySource'
  | 'absentSource'
  | 'tooManyObjects'
  | 'unclosedComment'
  | 'unclosedBlock'
  | 'strayBrace'
  | 'missingSemicolon'
  | 'missingValue'
  | 'unknownClass'
  | 'unknownKey'
  | 'needsWord'
  | 'needsOneWord'
  | 'noSubmarine'
  | 'unreachable'
  | 'missingMap'
  | 'unreadableMap'
  | 'notPicture'
  | 'damagedMap'
  | 'erasedPixel'
  | 'noMap'
  | 'notJson'
  | 'wrongFormat'
  | 'newerFormat'
  | 'damaged'
  | 'missionGone'
  | 'saveGone'
  | 'draftGone'
  | 'mapRedrawn'
  | 'noLevelFile'
  | 'notLevel'
  | 'severalLevels'
  | 'replayGone'
  | 'noCommands'
  | 'otherRules'
  | 'brokenLink'
  | 'noPlanInLink'
  | 'noChallengeInLink'
  | 'otherEdition'
  | 'exists'
  | 'unknownRaid'
  | 'planForAnother'
  | 'tooManyWaypoints'
  | 'outsideMission'
  | 'notInMission'
  | 'releaseBeyondTow'
  | 'releaseAground'
  | 'releaseInSight'
  | 'waypointOffChart';

/** What to do about a problem. Each kind has a sentence in the `errors` string table too. */
export interface Advice {
  kind:
    | 'didYouMean'
    | 'isPlan'
    | 'isReplay'
    | 'isSave'
    | 'oneOf'
    | 'doubleQuotes'
    | 'comment'
    | 'decimalPoint'
    | 'nameTheSource'
    | 'ownWords'
    | 'mapBeside'
    | 'addMap'
    | 'nearestOnMap'
    | 'nearestWater'
    | 'nearestLand'
    | 'nearestReachable'
    | 'waterColour'
    | 'landColour'
    | 'falseLandColour'
    | 'markerColour';
  values?: Record<string, string | number>;
}

export type Place = { line: number; column: number } | { x: number; y: number };

/** A fault in something that a person gave us. It carries no text, so any language can tell it. */
export class InputError extends Error {
  readonly problem: Problem;
  readonly values: Record<string, string | number>;
  readonly place: Place | null;
  readonly advice: Advice | null;
  file: string | null = null;

  constructor(
    problem: Problem,
    values: Record<string, string | number> = {},
    place: Place | null = null,
    advice: Advice | null = null,
  ) {
    super(problem);
    this.problem = problem;
    this.values = values;
    this.place = place;
    this.advice = advice;
  }
}

/** Runs `read`, and names `file` in any fault that has no file yet. */
export async function inFile<T>(file: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) {
      error.file ??= file;
    }
    throw error;
  }
}
