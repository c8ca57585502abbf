// The real console, painted once for a posed moment of the first mission.
import type { i18n } from 'i18next';
import { contextOf, createCanvas } from '../../canvas';
import { pointAt } from '../../core/geometry';
import { loadMission } from '../openLevel';
import { Run } from '../run';
import { NO_COMMANDS } from '../sim/commands';
import type { Level, ShipPlan } from '../sim/level';
import { ticksIn } from '../sim/time';
import { createDisplay } from '../view/adjustDisplay';
import { Motion } from '../view/motion';
import { loadFonts } from '../view/paint/fonts';
import { Panel } from '../view/panel/panel';
import { Sight } from '../view/sight/sight';
import { Director } from '../view/viewpoint';
import { createCamera } from '../view/world/camera';
import { WIDTH_UNIT } from '../view/world/pixels/raster';
import { Sheets } from '../view/world/sprites/sheets';
import { WorldView } from '../view/world/worldView';
import { CONSOLE, HOTSPOTS } from './hotspots';

const MISSION = 'covert-1';
const POSE = { metres: 430, degreesOffBow: -9, crossingDegrees: 100, seconds: 4 };
const UNHARMED = { alarm: 0, darkness: 0 };
const SHARP_WAIT_MILLISECONDS = { step: 40, most: 1500 };

/** A destroyer crosses the bow in place of the first target, so that the lead mark shows. */
function posed(level: Level): Level {
  const { boat } = level;
  const at = pointAt(boat, boat.heading + POSE.degreesOffBow, POSE.metres);
  const heading = boat.heading + POSE.crossingDegrees;
  const destroyer: ShipPlan = {
    ...at,
    heading,
    vessel: 'destroyer',
    name: null,
    maxKnots: null,
    duty: 'patrolling',
    patrolTo: pointAt(at, heading, POSE.metres),
    difficulties: ['easy'],
  };
  return {
    ...level,
    ships: [destroyer, ...level.ships.slice(2)],
    powerups: [],
    mines: [],
    buildings: [],
  };
}

/** A mission takes the sharp sheet whenever it comes. A still picture has to wait, but not for long. */
async function loadSheets({ ships }: Level): Promise<Sheets> {
  const sheets = await Sheets.load(ships.map(({ vessel }) => vessel));
  const small = sheets.best('destroyer', Infinity);
  const deadline = performance.now() + SHARP_WAIT_MILLISECONDS.most;
  while (sheets.best('destroyer', Infinity) === small && performance.now() < deadline) {
    await new Promise((resume) => setTimeout(resume, SHARP_WAIT_MILLISECONDS.step));
  }
  return sheets;
}

function paintWindow(run: Run, sheets: Sheets, strings: i18n): HTMLCanvasElement {
  const width = Math.round(HOTSPOTS.window.width / WIDTH_UNIT) * WIDTH_UNIT;
  const canvas = createCanvas(width, HOTSPOTS.window.height);
  const context = contextOf(canvas);
  const display = createDisplay();
  const motion = new Motion(run.state);
  const world = new WorldView(run.setup.level, sheets, run.state, motion);
  for (let tick = 0; tick < ticksIn(POSE.seconds); tick++) {
    motion.remember();
    world.follow(run.advance(NO_COMMANDS));
  }
  const viewpoint = new Director(run.state, () => true).viewpoint(motion, display);
  const camera = createCamera(viewpoint, canvas.width, canvas.height);
  const sight = new Sight();
  world.drawBackdrop(context, camera);
  sight.shadeBackdrop(context);
  world.drawSprites(context, camera);
  sight.draw(context, {
    t: strings.getFixedT<['sight', 'names']>(null, ['sight', 'names']),
    view: 'panel',
    viewpoint,
    readings: run.read(),
    display,
    showsLead: true,
    pixelRatio: 1,
    ...UNHARMED,
  });
  return canvas;
}

export async function paintConsole(strings: i18n): Promise<HTMLCanvasElement> {
  const loaded = await loadMission(MISSION);
  const level = posed(loaded.level);
  const [sheets] = await Promise.all([loadSheets(level), loadFonts(strings)]);
  const run = new Run({ ...loaded, level, mission: MISSION, difficulty: 'easy', seed: 1 });
  const view = paintWindow(run, sheets, strings);
  sheets.dispose();

  const canvas = createCanvas(1, 1);
  const panel = new Panel(canvas, level, strings.getFixedT(null, 'panel'));
  panel.resize(CONSOLE.width, CONSOLE.height, 1);
  panel.draw({
    readings: run.read(),
    display: createDisplay(),
    pressed: new Set(),
    hovered: null,
    seconds: POSE.seconds,
  });
  const { x, y, width, height } = panel.window;
  contextOf(canvas).drawImage(view, x, y, width, height);
  return canvas;
}
