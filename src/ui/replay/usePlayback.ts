import { useCallback, useEffect, useMemo, useState } from 'react';
import { clamp } from '../../game/core/maths';
import { bookmarkIn } from '../../game/replays/bookmark';
import { useComfort } from '../media';

/** React follows the clock in steps this long. The chart reads it on every frame. */
const STEP_MILLISECONDS = 110;
/** At first it plays at the slowest speed that shows the whole run in this time. */
const LONGEST_SHOWING_SECONDS = 50;

interface Setting {
  seconds: number;
  /** When it showed those seconds; null while it stands. */
  since: number | null;
  speed: number;
}

/** The same object until it is started, stopped, set or sped up. */
export interface Clock {
  now: () => number;
  isRunning: boolean;
  speed: number;
}

export interface Playback {
  clock: Clock;
  seconds: number;
  lastSecond: number;
  toggle: () => void;
  changeSpeed: () => void;
  /** Goes there and stops. */
  goTo: (seconds: number) => void;
}

function clockOf({ seconds, since, speed }: Setting, lastSecond: number): Clock {
  const passed = (): number => (since === null ? 0 : (performance.now() - since) / 1000);
  return {
    now: () => clamp(seconds + passed() * speed, 0, lastSecond),
    isRunning: since !== null,
    speed,
  };
}

/** It plays from the start at once, unless the replay has a bookmark or the player wants calm. */
export function usePlayback(
  replayId: string | undefined,
  lastSecond: number,
  speeds: readonly number[],
): Playback {
  const { isCalm } = useComfort();
  const [setting, setSetting] = useState<Setting>(() => {
    const still = bookmarkIn(replayId) ?? (isCalm ? lastSecond : null);
    const speed = speeds.find((each) => lastSecond / each <= LONGEST_SHOWING_SECONDS);
    return {
      seconds: Math.min(still ?? 0, lastSecond),
      since: still === null ? performance.now() : null,
      speed: speed ?? Math.max(...speeds),
    };
  });
  const clock = useMemo(() => clockOf(setting, lastSecond), [setting, lastSecond]);
  const [reading, setReading] = useState({ clock, seconds: setting.seconds });
  const goTo = useCallback(
    (seconds: number) =>
      setSetting(({ speed }) => ({ seconds: Math.min(seconds, lastSecond), since: null, speed })),
    [lastSecond],
  );
  useEffect(() => {
    if (!clock.isRunning) {
      return undefined;
    }
    const follow = (): void => {
      const seconds = clock.now();
      return seconds < lastSecond ? setReading({ clock, seconds }) : goTo(lastSecond);
    };
    const timer = setInterval(follow, STEP_MILLISECONDS);
    return () => clearInterval(timer);
  }, [clock, lastSecond, goTo]);
  const play = (): void => {
    const seconds = setting.seconds < lastSecond ? setting.seconds : 0;
    setSetting({ ...setting, seconds, since: performance.now() });
  };
  return {
    clock,
    seconds: reading.clock === clock ? reading.seconds : setting.seconds,
    lastSecond,
    goTo,
    toggle: () => (clock.isRunning ? goTo(clock.now()) : play()),
    changeSpeed: () =>
      setSetting({
        seconds: clock.now(),
        since: clock.isRunning ? performance.now() : null,
        speed: speeds[(speeds.indexOf(setting.speed) + 1) % speeds.length],
      }),
  };
}
