// What a snapshot of the page's heap holds.
import type { CDPSession } from '@playwright/test';

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node's fields in a row. */
  nodes: number[];
  strings: string[];
}

export interface Census {
  /** Of the code that the browser has compiled. */
  codeBytes: number;
  /** The class of each of the browser's own objects. Their wrappers in script come and go, so those are no measure. */
  nativeClasses: string[];
}

export async function takeCensus(tools: CDPSession): Promise<Census> {
  let text = '';
  tools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await tools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(text) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const census: Census = { codeBytes: 0, nativeClasses: [] };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const valueOf = (field: string): number => nodes[node + fields.indexOf(field)];
    const type = types[0][valueOf('type')];
    if (type === 'code') {
      census.codeBytes += valueOf('self_size');
    } else if (type === 'native') {
      census.nativeClasses.push(strings[valueOf('name')].replace(/^blink::/, ''));
    }
  }
  return census;
}
