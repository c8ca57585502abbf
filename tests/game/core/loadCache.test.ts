import { expect, test, vi } from 'vitest';
import { LoadCache } from '../../../src/game/core/loadCache';

test('what is on its way or still in use is loaded once', async () => {
  const cache = new LoadCache();
  const load = vi.fn(() => Promise.resolve({}));
  const [first, second] = await Promise.all([cache.get('a', load), cache.get('a', load)]);
  await cache.get('b', load);
  expect(second).toBe(first);
  expect(await cache.get('a', load)).toBe(first);
  expect(load).toHaveBeenCalledTimes(2);
});

test('a failure is tried again', async () => {
  const cache = new LoadCache();
  await expect(cache.get('a', () => Promise.reject(new Error('offline')))).rejects.toThrow(
    'offline',
  );
  expect(await cache.get('a', () => Promise.resolve({ id: 1 }))).toEqual({ id: 1 });
});
