import { createStore, type StoreApi } from 'zustand/vanilla';
import { InputError } from '../../core/inputError';
import { checkSize } from '../../core/text';
import { isTooMany, MAX_TEXT_MEGABYTES } from '../levels/limits';
import type { LevelSource } from '../levels/loadLevel';
import { writePcx } from '../levels/pictures/writePcx';
import type { Change, Present } from './changes';
import type { Figure } from './figures';
import { beginHistory, extended, type History, redone, undone } from './history';
import type { Brush } from './map/brushes';
import { BEACH_BAND, colourOfBand } from './map/ground';
import { readMapBytes, readMapPicture } from './map/mapReading';
import { orFault } from './orFault';
import { read, type Reading } from './reading';
import type { Thing } from './things';

const FIRST_BRUSH: Brush = { mode: 'island', colour: colourOfBand(BEACH_BAND), size: 16 };

/** A figure to place, the brush, or null to select and move. */
type Tool = Figure | 'brush' | null;

export interface BenchState extends History, Reading {
  selectedId: string | null;
  tool: Tool;
  brush: Brush;
  /** Why the last thing that the author tried was not done. */
  refusal: InputError | 'mendText' | 'needsLand' | 'needsWater' | null;
}

export function selectionOf({ things, selectedId }: BenchState): Thing | null {
  return things.find(({ id }) => id === selectedId) ?? null;
}

function limitFaultIn({ fault }: Reading): InputError | null {
  return fault && isTooMany(fault.error) ? fault.error : null;
}

/** A level that is being edited. Every change goes through here, to be checked and to be undoable. */
export class Workbench {
  readonly store: StoreApi<BenchState>;

  constructor(source: LevelSource) {
    this.store = createStore<BenchState>(() => ({
      ...beginHistory(source),
      ...read(source.text, readMapBytes(source.map)),
      selectedId: null,
      tool: null,
      brush: FIRST_BRUSH,
      refusal: null,
    }));
  }

  get state(): BenchState {
    return this.store.getState();
  }

  set(choices: Partial<Pick<BenchState, 'selectedId' | 'tool' | 'brush' | 'refusal'>>): void {
    const { selectedId = this.state.selectedId } = choices;
    const gesture = selectedId === this.state.selectedId ? this.state.gesture : null;
    this.store.setState({ refusal: null, gesture, ...choices });
  }

  /** Typing may leave any fault. Only a text that could not be stored is refused. */
  type(text: string, gesture: string): void {
    this.#attempt(() => this.#stateAfter({ text }, gesture));
  }

  /** For a change made on the chart or in a form. One that would pass a limit is refused. */
  edit(makeChange: (present: Present) => Change, gesture: string | null = null): void {
    const before = this.state;
    const { source, map, syntax, things } = before;
    this.#attempt(() => {
      const change = makeChange({ text: source.text, picture: map.picture, syntax, things });
      const after = this.#stateAfter(change, gesture);
      const passed = limitFaultIn(before) ? null : limitFaultIn(after);
      return passed ? { ...before, refusal: passed } : after;
    });
  }

  undo(): void {
    this.#travel(undone(this.state));
  }

  redo(): void {
    this.#travel(redone(this.state));
  }

  #attempt(makeState: () => BenchState): void {
    const state = orFault(makeState);
    if (!(state instanceof InputError)) {
      this.store.setState(state);
      return;
    }
    // Any edit of a text that does not parse fails with the fault that is already on show.
    const isKnown = !this.state.isParsed && state.problem === this.state.fault?.error.problem;
    this.set({ refusal: isKnown ? 'mendText' : state });
  }

  #stateAfter({ text: newText, picture, ...choices }: Change, gesture: string | null): BenchState {
    const state = { ...this.state, ...choices, refusal: null };
    const text = newText ?? state.source.text;
    if (text === state.source.text && !picture) {
      return state;
    }
    if (text.length > state.source.text.length) {
      checkSize(new TextEncoder().encode(text).length, MAX_TEXT_MEGABYTES);
    }
    const source = { text, map: picture ? writePcx(picture) : state.source.map };
    const map = picture ? readMapPicture(picture) : state.map;
    return { ...state, ...extended(state, source, gesture), ...read(text, map, state.syntax) };
  }

  #travel({ past, source, future, gesture }: History): void {
    const before = this.state;
    const map = source.map === before.source.map ? before.map : readMapBytes(source.map);
    const reading = read(source.text, map, before.syntax);
    // Blocks are known by their number, which another one takes when one comes or goes.
    const selectedId = reading.things.length === before.things.length ? before.selectedId : null;
    this.store.setState({ past, source, future, gesture, ...reading, selectedId, refusal: null });
  }
}
