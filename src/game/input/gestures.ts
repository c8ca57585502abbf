/** Firefox says so outright; elsewhere a page may sound if the click that led to it still counts. */
function maySoundUnasked(): boolean {
  const { getAutoplayPolicy, userActivation } = navigator as {
    getAutoplayPolicy?: (kind: 'audiocontext') => string;
    userActivation?: UserActivation;
  };
  return (
    getAutoplayPolicy?.call(navigator, 'audiocontext') === 'allowed' ||
    userActivation?.hasBeenActive === true
  );
}

/** Calls `unlock` whenever the browser might let sound begin. A pad in the menus arrives as a click. */
export function whenSoundIsAllowed(unlock: () => void): void {
  for (const gesture of ['pointerup', 'keydown', 'click']) {
    window.addEventListener(gesture, unlock, { capture: true });
  }
  if (maySoundUnasked()) {
    unlock();
  }
}
