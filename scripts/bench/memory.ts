// What is left in memory, back in the menus, after one mission and after twenty more.
import type { Browser, Page } from '@playwright/test';
import { takeCensus } from './heapSnapshot';

const CHANGES = 20;
/** Long enough for the last sound to die away and the menu to be drawn. */
const RESTING_MILLISECONDS = 6000;

export interface Memory {
  heapMegabytes: number;
  /** The heap without the code that the browser has compiled. */
  dataMegabytes: number;
  /** Typed arrays and WebAssembly, which lie outside the heap. */
  bufferMegabytes: number;
  gpuObjects: number;
  audioNodes: number;
}

const GPU_CLASSES = ['WebGL2RenderingContext', 'WebGLBuffer', 'WebGLTexture', 'WebGLProgram'];

const LIST_AUDIO_CLASSES = `Object.getOwnPropertyNames(window).filter(
  (name) => name.endsWith('Node') && window[name].prototype instanceof AudioNode)`;

async function restAndMeasure(page: Page): Promise<Memory> {
  await page.evaluate(`location.hash = '#/help'`);
  await page.waitForTimeout(RESTING_MILLISECONDS);
  const audioClasses = await page.evaluate<string[]>(LIST_AUDIO_CLASSES);
  const tools = await page.context().newCDPSession(page);
  // One collection can leave what was kept only by a weak reference or a finaliser.
  await tools.send('HeapProfiler.collectGarbage');
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  const { codeBytes, nativeClasses } = await takeCensus(tools);
  await tools.detach();
  const countOf = (classes: string[]): number =>
    nativeClasses.filter((name) => classes.includes(name)).length;
  return {
    heapMegabytes: usedSize / 1e6,
    dataMegabytes: (usedSize - codeBytes) / 1e6,
    bufferMegabytes: backingStorageSize / 1e6,
    gpuObjects: countOf(GPU_CLASSES),
    audioNodes: countOf(audioClasses),
  };
}

/** The autopilot plays the missions in turn, with the sound on, for `minutes` in all after the first. It ends on the first again. */
export async function measureMemory(
  browser: Browser,
  site: string,
  missions: readonly string[],
  minutes: number,
): Promise<{ first: Memory; last: Memory }> {
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    serviceWorkers: 'block',
  });
  const play = async (turn: number): Promise<void> => {
    const mission = missions[(turn % CHANGES) % missions.length];
    await page.evaluate(`location.hash = '#/demo/${mission}?difficulty=hard&seed=${turn}'`);
    await page.waitForFunction((id) => window.subhunt.status()?.mission === id, mission, {
      timeout: 120_000,
    });
    await page.waitForTimeout((minutes * 60_000) / CHANGES);
  };
  await page.goto(`${site}#/help`);
  await page.getByRole('heading', { level: 1 }).click();
  await play(0);
  const first = await restAndMeasure(page);
  for (let turn = 1; turn <= CHANGES; turn++) {
    await play(turn);
  }
  const last = await restAndMeasure(page);
  await page.close();
  return { first, last };
}
