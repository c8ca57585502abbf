/** Windows sends AltGr as a left Ctrl and then, this soon, a right Alt. */
const FOLLOW_UP_MILLISECONDS = 30;

export interface KeySink<Key> {
  down(key: Key): void;
  up(key: Key): void;
}

/** Passes keys on, but holds a left Ctrl back until it is clear that it is no part of an AltGr. */
export function withoutFalseCtrl<Key extends { code: string }>(sink: KeySink<Key>): KeySink<Key> {
  let held: { key: Key; timer: ReturnType<typeof setTimeout> } | null = null;
  const settle = (isReal: boolean): void => {
    const waiting = held;
    held = null;
    clearTimeout(waiting?.timer);
    if (waiting && isReal) {
      sink.down(waiting.key);
    }
  };
  return {
    down(key) {
      settle(key.code !== 'AltRight');
      if (key.code === 'ControlLeft') {
        held = { key, timer: setTimeout(() => settle(true), FOLLOW_UP_MILLISECONDS) };
      } else {
        sink.down(key);
      }
    },
    up(key) {
      settle(true);
      sink.up(key);
    },
  };
}
