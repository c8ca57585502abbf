/** What sort of thing happened, in either game. Each has its own shape and colour on the timeline. */
export type Tone = 'shot' | 'miss' | 'hit' | 'kill' | 'seen' | 'harm' | 'plain';
