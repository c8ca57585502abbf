// What is left in memory, back in the menus, after one mission and after twenty more.
import type { Browser, CDPSession, Page } from '@playwright/test';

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

async function countLive(tools: CDPSession, className: string): Promise<number> {
  const objectGroup = 'count';
  const { result } = await tools.send('Runtime.evaluate', {
    expression: `${className}.prototype`,
    objectGroup,
  });
  const { objects } = await tools.send('Runtime.queryObjects', {
    prototypeObjectId: String(result.objectId),
    objectGroup,
  });
  // The prototypes of subclasses are found too.
  const counted = await tools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.filter((each) => !Object.hasOwn(each, 'constructor')).length; }`,
    returnByValue: true,
  });
  await tools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(counted.result.value);
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node's fields in a row, of which the first is its type. */
  nodes: number[];
}

async function weighCode(tools: CDPSession): Promise<number> {
  let text = '';
  tools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await tools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(text) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes += types[0][nodes[node]] === 'code' ? nodes[node + fields.indexOf('self_size')] : 0;
  }
  return bytes;
}

async function restAndMeasure(page: Page): Promise<Memory> {
  await page.evaluate(`location.hash = '#/help'`);
  await page.waitForTimeout(RESTING_MILLISECONDS);
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  let gpuObjects = 0;
  for (const className of GPU_CLASSES) {
    gpuObjects += await countLive(tools, className);
  }
  const audioNodes = await countLive(tools, 'AudioNode');
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  const codeSize = await weighCode(tools);
  await tools.detach();
  return {
    heapMegabytes: usedSize / 1e6,
    dataMegabytes: (usedSize - codeSize) / 1e6,
    bufferMegabytes: backingStorageSize / 1e6,
    gpuObjects,
    audioNodes,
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
