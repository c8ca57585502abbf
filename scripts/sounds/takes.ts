// Runs in the browser: everything that is measured, and how it is rendered.
import { LOOPS as VOYAGE_LOOPS } from '../../src/game/alligator/view/sound/recipes/loops';
import { SOUNDS as VOYAGE_SOUNDS } from '../../src/game/alligator/view/sound/sounds';
import { startLoop } from '../../src/game/audio/loop';
import { FULL_MIX, levelOf } from '../../src/game/audio/mix';
import { createMixer } from '../../src/game/audio/mixer';
import { createHiss } from '../../src/game/audio/noise';
import { CLOSE_BY, type LoopRecipe, type Recipe, secondsOf } from '../../src/game/audio/recipe';
import { SAMPLE } from '../../src/game/audio/sample';
import { MOST_VOICES, Stage } from '../../src/game/audio/stage';
import { startVoice } from '../../src/game/audio/voice';
import { TICK_SECONDS } from '../../src/game/subhunt/sim/time';
import { cueOf } from '../../src/game/subhunt/view/sound/cues';
import { LOOPS } from '../../src/game/subhunt/view/sound/recipes/loops';
import { SOUNDS } from '../../src/game/subhunt/view/sound/sounds';
import { SAMPLE_RATE } from './meter';

const FULL = { level: 1, speed: 1 };
const ROOM_TAIL_SECONDS = 0.7;
const LOOP_SECONDS = 8;
/** A new compressor node starts turned down, and would flatter what came at once. */
const SETTLING_SECONDS = 0.5;

interface Take {
  seconds: number;
  perform(context: OfflineAudioContext): void;
}

export interface Rendering {
  /** 32-bit floats in base 64, which leave the page far faster than arrays do. */
  channels: string[];
  /** Time taken to render, as a share of the sound's length. */
  load: number;
}

function at(context: OfflineAudioContext, seconds: number, action: () => void): void {
  void context.suspend(seconds).then(() => {
    action();
    return context.resume();
  });
}

/** With no limiter, so that a recipe cannot lean on it. */
function alone(recipe: Recipe): Take {
  return {
    seconds: secondsOf(recipe) + ROOM_TAIL_SECONDS,
    perform: (context) =>
      startVoice(createMixer(context, context.destination), recipe, CLOSE_BY, 0),
  };
}

function looping(recipe: LoopRecipe): Take {
  return {
    seconds: LOOP_SECONDS,
    perform: (context) => startLoop(createMixer(context, context.destination), recipe, FULL),
  };
}

function staged(seconds: number, play: (stage: Stage, context: OfflineAudioContext) => void): Take {
  return {
    seconds,
    perform: (context) => play(new Stage(context, levelOf(FULL_MIX, 'effects')), context),
  };
}

function torpedoHit(metres: number, isSubmerged: boolean): Take {
  const cue = cueOf(
    { type: 'blast', blast: 'torpedo', at: { x: 0, y: -metres }, depth: 0 },
    { x: 0, y: 0, heading: 0, isSubmerged },
  );
  return staged(5, (stage, context) => {
    at(context, SETTLING_SECONDS, () => cue && stage.play(SOUNDS[cue.sound], cue.placement));
  });
}

const flankSpeed = staged(LOOP_SECONDS, (stage) => {
  stage.steerLoop(LOOPS.diesel, { level: 1, speed: 1.35 });
  stage.steerLoop(LOOPS.wash, { level: 1, speed: 1.3 });
});

/** Every loop, the strongest sounds all at once in one ear, then a new sound on every tick. */
function pileUp(recipes: Recipe[], loops: LoopRecipe[]): Take {
  const strongestFirst = recipes.toSorted((one, other) => other.decibels - one.decibels);
  const oneEar = { ...CLOSE_BY, pan: 1 };
  return staged(7, (stage, context) => {
    for (const loop of loops) {
      stage.steerLoop(loop, FULL);
    }
    at(context, SETTLING_SECONDS, () => {
      for (const recipe of strongestFirst.slice(0, MOST_VOICES)) {
        stage.play(recipe, oneEar);
      }
    });
    for (const [index, recipe] of recipes.entries()) {
      at(context, 2 + index * TICK_SECONDS, () => stage.play(recipe, oneEar));
    }
  });
}

function takesOf(
  prefix: string,
  sounds: Record<string, Recipe>,
  loops: Record<string, LoopRecipe>,
): [string, Take][] {
  return [
    ...Object.entries(sounds).map(([id, recipe]): [string, Take] => [prefix + id, alone(recipe)]),
    ...Object.entries(loops).map(([id, recipe]): [string, Take] => [
      `${prefix}loop-${id}`,
      looping(recipe),
    ]),
    [`${prefix}mix-pile-up`, pileUp(Object.values(sounds), Object.values(loops))],
  ];
}

const TAKES = new Map<string, Take>([
  ...takesOf('', SOUNDS, LOOPS),
  ['sample', alone(SAMPLE)],
  ['mix-hit-800m', torpedoHit(800, false)],
  ['mix-hit-1500m', torpedoHit(1500, false)],
  ['mix-hit-800m-submerged', torpedoHit(800, true)],
  ['mix-flank-speed', flankSpeed],
  ...takesOf('alligator-', VOYAGE_SOUNDS, VOYAGE_LOOPS),
]);

function base64Of(samples: Float32Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      resolve(typeof reader.result === 'string' ? reader.result.split(',')[1] : '');
    });
    reader.readAsDataURL(new Blob([samples]));
  });
}

async function render(name: string): Promise<Rendering> {
  const take = TAKES.get(name);
  if (!take) {
    throw new Error(`There is no sound called ${name}.`);
  }
  // The same detuning and the same stretch of noise on every run.
  const hiss = createHiss(1_234_567_891);
  Math.random = () => (hiss() + 1) / 2;

  const context = new OfflineAudioContext(2, Math.ceil(take.seconds * SAMPLE_RATE), SAMPLE_RATE);
  take.perform(context);
  const start = performance.now();
  const buffer = await context.startRendering();
  const load = (performance.now() - start) / 1000 / take.seconds;
  const channels = await Promise.all([0, 1].map((side) => base64Of(buffer.getChannelData(side))));
  return { channels, load };
}

declare global {
  interface Window {
    takes: { names: string[]; render: typeof render };
  }
}

window.takes = { names: [...TAKES.keys()], render };
