const PRIMES = [0x01000193, 0x85ebca6b];
const OFFSET_BASIS = 0x811c9dc5;

/**
 * Sixteen hex digits that stand for a state: two FNV-1a lanes over its JSON. The language fixes
 * how JSON writes a double, so equal states hash alike in every engine.
 */
export function hashState(state: object): string {
  const json = JSON.stringify(state);
  return PRIMES.map((prime) => {
    let lane = OFFSET_BASIS;
    for (let index = 0; index < json.length; index++) {
      lane = Math.imul(lane ^ json.charCodeAt(index), prime);
      lane ^= lane >>> 15;
    }
    return (lane >>> 0).toString(16).padStart(8, '0');
  }).join('');
}
