import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Controller } from '../game/controller';
import type { GameState, GameStore } from '../game/store';

export interface GameAccess {
  controller: Controller;
  store: GameStore;
}

export const GameContext = createContext<GameAccess | null>(null);

function useAccess(): GameAccess {
  const access = use(GameContext);
  if (!access) {
    throw new Error('Wrap this component in <Providers>.');
  }
  return access;
}

export function useController(): Controller {
  return useAccess().controller;
}

export function useGame<T>(select: (state: GameState) => T): T {
  return useStore(useAccess().store, select);
}
