import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

async function enter(): Promise<void> {
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // Where the browser allows it, Esc stays the way up through the menus, and leaves only when held.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(['Escape']);
}

function set(isOn: boolean): void {
  // A refusal leaves the switch where it was, which says all there is to say.
  (isOn ? enter() : document.exitFullscreen()).catch(() => undefined);
}

/** Null where there is no full screen: on an iPhone, or in an iframe that may not have it. */
export function useFullScreen(): { isOn: boolean; set: (isOn: boolean) => void } | null {
  const isOn = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  return document.fullscreenEnabled ? { isOn, set } : null;
}
