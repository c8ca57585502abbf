/** Calls `onLost` whenever the player can no longer be looking at the stage. */
export function whenAttentionIsLost(stage: HTMLElement, onLost: () => void): void {
  window.addEventListener('blur', onLost);
  document.addEventListener('visibilitychange', () => document.hidden && onLost());
  // The Esc that leaves the full screen never arrives as a key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? onLost());
  for (const loss of ['contextlost', 'webglcontextlost']) {
    stage.addEventListener(loss, onLost, { capture: true });
  }
}
