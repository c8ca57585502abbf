import { useEffect } from 'react';
import { useController } from '../game';

/** For a button that holds a control down. It also lets go when it leaves the screen, which no event tells. */
export function useHold(
  holder: 'touch' | 'twin',
  control: string,
): Record<'press' | 'release', () => void> {
  const { hands } = useController();
  const source = `${holder} ${control}`;
  useEffect(() => () => hands.release(source), [hands, source]);
  return {
    press: () => hands.press(source, control, 'pointer'),
    release: () => hands.release(source),
  };
}
