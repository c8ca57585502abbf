export interface Player {
  stop(): void;
}

/** Gives a function that starts the tune. */
export function loadTune(
  _context: BaseAudioContext,
  id: string,
): Promise<(output: AudioNode) => Player> {
  return Promise.reject(new Error(`There is no tune called ${id}.`));
}
