import { useEffect, useEffectEvent, useState } from 'react';

export type Load<T> =
  | { state: 'loading' }
  | { state: 'failed'; error: unknown; retry: () => void }
  | { state: 'ready'; value: T };

/** Runs `load` once for each `key`, and again on a retry. */
export function useLoad<T>(key: string, load: () => Promise<T>): Load<T> {
  const [outcome, setOutcome] = useState<{ key: string; load: Load<T> } | null>(null);
  const isLoading = outcome?.key !== key;
  const begin = useEffectEvent(load);
  useEffect(() => {
    let isWanted = isLoading;
    const settle = (settled: Load<T>): void =>
      isWanted ? setOutcome({ key, load: settled }) : undefined;
    if (isLoading) {
      begin().then(
        (value) => settle({ state: 'ready', value }),
        (error: unknown) => settle({ state: 'failed', error, retry: () => setOutcome(null) }),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [key, isLoading]);
  return isLoading ? { state: 'loading' } : outcome.load;
}
