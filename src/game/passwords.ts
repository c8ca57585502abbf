/** It is in the manual: it makes the boat invulnerable, and the run earns nothing. */
const PUBLIC_PASSWORD = 'davy jones';

const plain = (text: string): string => text.toLowerCase().replace(/\s/g, '');

/** A host may set `VITE_HOST_PASSWORD` at build time, for a god mode that keeps its medals. */
export function checkPassword(
  typed: string,
  hostPassword = String(import.meta.env.VITE_HOST_PASSWORD ?? ''),
): 'public' | 'host' | null {
  if (plain(hostPassword) !== '' && plain(typed) === plain(hostPassword)) {
    return 'host';
  }
  return plain(typed) === plain(PUBLIC_PASSWORD) ? 'public' : null;
}
