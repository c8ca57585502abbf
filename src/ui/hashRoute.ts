// wouter's own hash hook moves a query in front of the hash; our links keep it behind.
import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

function useHashParts(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .replace(/^#?\/?/, '/')
    .split('?');
}

function navigate(to: string): void {
  location.hash = to;
}

export function useHashPath(): [string, (to: string) => void] {
  return [useHashParts()[0], navigate];
}

export function useHashSearch(): string {
  return useHashParts().at(1) ?? '';
}
