// Each part of the benchmark, and the targets that its figures are held to.
import type { Browser } from '@playwright/test';
import { printHeader, printRow } from '../table';
import { measureDownloads } from './downloads';
import { measureEditor } from './editor';
import { type Bench, measurePace, measureView } from './frames';
import { measureMemory } from './memory';
import { measureFleetGrowth, measureMapGrowth } from './scaling';

const RULES_SECONDS = 10;
const LEAST_TIMES_REAL_TIME = 1000;
const MOST_GROWTH = 15;
const MOST_COMMITS_A_SECOND = 10;
const MOST_HEAP_GROWTH = 0.1;
const MOST_EDITOR_MILLISECONDS = 200;
const MOST_KILOBYTES = { title: 250, firstTorpedo: 800 };

export interface Figure {
  measure: string;
  measured: string;
  target: string;
  holds: boolean;
}

interface Rig {
  browser: Browser;
  site: string;
  benches: Bench[];
  /** Of play, for the memory part. */
  minutes: number;
}

type Figures = AsyncIterable<Figure>;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

async function* rules({ benches }: Rig): Figures {
  for (const bench of benches) {
    for await (const { mission, play } of bench.rules()) {
      const startedAt = performance.now();
      let played = 0;
      for (let seed = 1; performance.now() < startedAt + 1000 * RULES_SECONDS; seed++) {
        played += (await play(seed)).seconds;
      }
      const speed = Math.round((1000 * played) / (performance.now() - startedAt));
      yield {
        measure: `${mission} without a screen, times real time`,
        measured: String(speed),
        target: `at least ${LEAST_TIMES_REAL_TIME}`,
        holds: speed >= LEAST_TIMES_REAL_TIME,
      };
    }
  }
}

async function* scaling(): Figures {
  const growths = [
    ['a step with ten times the vessels', await measureFleetGrowth()],
    ['loading ten times the map area', await measureMapGrowth()],
  ] as const;
  for (const [measure, { smallMilliseconds: small, largeMilliseconds: large }] of growths) {
    yield {
      measure,
      measured: `${(large / small).toFixed(1)} times: ${small.toPrecision(3)} ms, then ${large.toPrecision(3)}`,
      target: `at most ${MOST_GROWTH} times`,
      holds: large / small <= MOST_GROWTH,
    };
  }
}

async function* downloads({ browser, site }: Rig): Figures {
  const measured = await measureDownloads(browser, site);
  const stages = [
    ['title', 'the title screen'],
    ['firstTorpedo', 'the first torpedo'],
  ] as const;
  for (const [stage, name] of stages) {
    const { bytes, hasThreeOrRapier } = measured[stage];
    yield {
      measure: `gzipped download to ${name}`,
      measured: `${Math.round(bytes / 1000)} kB${hasThreeOrRapier ? ', with three.js or Rapier' : ''}`,
      target: `at most ${MOST_KILOBYTES[stage]} kB, no three.js or Rapier`,
      holds: bytes <= 1000 * MOST_KILOBYTES[stage] && !hasThreeOrRapier,
    };
  }
}

/** It prints a table of its own, and gives the worst of each game. */
async function* frames({ browser, site, benches }: Rig): Figures {
  const page = await browser.newPage();
  const empty = (await measurePace(page)).framesPerSecond;
  await page.close();
  console.log(`An empty page: ${empty.toFixed(1)} frames a second\n`);
  printHeader([
    'mission',
    'screen',
    'view',
    'frames a second',
    '99th percentile frame, ms',
    'backdrop',
    'React commits a second',
    'page, ms a frame',
    'graphics, ms a frame',
  ]);
  for (const { game, trials, targets } of benches) {
    const worst = { share: Infinity, refreshes: 0, commits: 0 };
    for (const trial of trials) {
      const { mission, viewport, view } = trial;
      const { framesPerSecond, slowestPercentMilliseconds, backdrop, commitsPerSecond, eachFrame } =
        await measureView(browser, site, trial);
      printRow([
        mission,
        `${viewport.width}x${viewport.height}`,
        view,
        framesPerSecond.toFixed(1),
        slowestPercentMilliseconds.toFixed(0),
        backdrop,
        commitsPerSecond,
        eachFrame.page.toFixed(1),
        eachFrame.graphics.toFixed(1),
      ]);
      worst.share = Math.min(worst.share, framesPerSecond / empty);
      worst.refreshes = Math.max(
        worst.refreshes,
        Math.round((slowestPercentMilliseconds * empty) / 1000),
      );
      worst.commits = Math.max(worst.commits, commitsPerSecond);
    }
    yield {
      measure: `${game}, slowest scene, share of an empty page's frame rate`,
      measured: percent(worst.share),
      target: `at least ${percent(targets.leastShare)}`,
      holds: worst.share >= targets.leastShare,
    };
    yield {
      measure: `${game}, longest 99th percentile frame, refreshes`,
      measured: String(worst.refreshes),
      target: `at most ${targets.mostRefreshes}`,
      holds: worst.refreshes <= targets.mostRefreshes,
    };
    yield {
      measure: `${game}, React commits a second`,
      measured: String(worst.commits),
      target: `at most ${MOST_COMMITS_A_SECOND}`,
      holds: worst.commits <= MOST_COMMITS_A_SECOND,
    };
  }
  console.log();
}

async function* memory({ browser, site, benches, minutes }: Rig): Figures {
  for (const { game, missions } of benches) {
    const { first, last } = await measureMemory(browser, site, missions, minutes);
    const after = `after ${minutes} minutes and 20 missions`;
    for (const [name, field] of [
      ['heap', 'heapMegabytes'],
      ['heap without compiled code', 'dataMegabytes'],
      ['buffers', 'bufferMegabytes'],
    ] as const) {
      const growth = last[field] / first[field] - 1;
      yield {
        measure: `${game}, ${name} ${after}`,
        measured: `${percent(Math.abs(growth))} ${growth < 0 ? 'less' : 'more'}: ${first[field].toFixed(1)} MB, then ${last[field].toFixed(1)}`,
        target: `at most ${percent(MOST_HEAP_GROWTH)} more`,
        holds: growth <= MOST_HEAP_GROWTH,
      };
    }
    yield {
      measure: `${game}, WebGL objects and audio nodes ${after}`,
      measured: `${last.gpuObjects} and ${last.audioNodes}`,
      target: `0, and the ${first.audioNodes} of the menus`,
      holds: last.gpuObjects === 0 && last.audioNodes <= first.audioNodes,
    };
  }
}

async function* editor({ browser, site }: Rig): Figures {
  for await (const { action, milliseconds } of measureEditor(browser, site)) {
    yield {
      measure: `editor, largest level: ${action}`,
      measured: `${Math.round(milliseconds)} ms`,
      target: `at most ${MOST_EDITOR_MILLISECONDS} ms`,
      holds: milliseconds <= MOST_EDITOR_MILLISECONDS,
    };
  }
}

export const PARTS: Record<string, (rig: Rig) => Figures> = {
  rules,
  scaling,
  downloads,
  frames,
  memory,
  editor,
};
