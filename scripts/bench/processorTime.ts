// Where the processor's time goes: what each of the browser's processes has used so far.
import type { Browser } from '@playwright/test';

/** In milliseconds, summed over the cores. */
export interface ProcessorTime {
  /** The game's script, layout and the sound's synthesis. */
  page: number;
  /** Chromium's GPU process, which with no GPU rasterises WebGL and puts the layers together. */
  graphics: number;
}

export async function readProcessorTime(browser: Browser): Promise<ProcessorTime> {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send('SystemInfo.getProcessInfo');
  await tools.detach();
  const usedBy = (wanted: string): number =>
    processInfo
      .filter(({ type }) => type === wanted)
      .reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  return { page: usedBy('renderer'), graphics: usedBy('GPU') };
}
