import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Chart } from '../../game/subhunt/editor/chart/Chart';
import type { BenchState, Workbench } from '../../game/subhunt/editor/Workbench';

export const ChartContext = createContext<Chart | null>(null);

export function useChart(): Chart {
  const chart = use(ChartContext);
  if (!chart) {
    throw new Error('This belongs inside an Editor.');
  }
  return chart;
}

export function useBench(): Workbench {
  return useChart().bench;
}

export function useBenchState<T>(select: (state: BenchState) => T): T {
  return useStore(useBench().store, select);
}
