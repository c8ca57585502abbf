// A boom, chain, wreck, crib, pier or bridge, and what is left of it when it is blown.
import { Group, type Object3D, Vector3 } from 'three';
import { bearingTo, distanceBetween, nearestOnLine, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/maths';
import { type ObstructionKind, OBSTRUCTIONS } from '../../../model/obstructions';
import { solidOfObstruction } from '../../../model/solids';
import * as models from '../../models';
import { disposeOfGeometry } from '../dispose';
import { burn } from '../effects/fire';
import { showLanterns } from '../effects/lanterns';
import { type Frame, mirrored, type Part, type Stage, vectorOf, yawOf } from '../frame';
import { Wrecking } from './wrecking';

const CRIB_METRES = 8;
/** Each end draws back and swings aside by so much. */
const PARTING = { seconds: 7, backMetres: 11, asideMetres: 9, leastShare: 0.05 };
const COLLAPSE = { seconds: 3, heightShare: 0.2 };
const BRIDGE = {
  fallsSeconds: 2.2,
  burnsSeconds: 120,
  deckMetres: 6,
  fireMetres: 15,
};
/** At a detail of 1. What lies low cannot be made out from farther. */
const RANGE_METRES: Record<ObstructionKind, number> = {
  boom: 500,
  chain: 400,
  wreck: 700,
  crib: 350,
  pier: 1100,
  bridge: 3000,
};

/** `harm` runs from 0 for whole to 1 for all fallen. */
interface Works {
  model: Pick<models.Model, 'root'> | models.Model;
  seconds: number;
  showHarm(harm: number): void;
}

/** Two lengths, each made fast at its outer end, which draw apart. They meet at `share` of the way. */
function barrier(build: (length: number) => models.Model, length: number, share: number): Works {
  const parts = [share, 1 - share].map((part, index) => {
    const end = index === 0 ? 1 : -1;
    const metres = length * part;
    const mooring = new Group().add(build(metres).root.translateZ((-end * metres) / 2));
    mooring.position.z = (end * length) / 2;
    return { mooring, end, metres };
  });
  return {
    model: { root: new Group().add(...parts.map(({ mooring }) => mooring)) },
    seconds: PARTING.seconds,
    showHarm(harm) {
      for (const { mooring, end, metres } of parts) {
        mooring.scale.z = 1 - harm * Math.min(0.5, PARTING.backMetres / metres);
        mooring.rotation.y = end * harm * Math.min(1, PARTING.asideMetres / metres);
      }
    },
  };
}

function collapsing(model: Works['model']): Works {
  const showHarm = (harm: number) => model.root.scale.setY(1 - harm * (1 - COLLAPSE.heightShare));
  return { model, seconds: COLLAPSE.seconds, showHarm };
}

function cribs(length: number): Works {
  const crib = models.buildCrib(OBSTRUCTIONS.crib.reachMetres).root;
  const count = Math.max(1, Math.round(length / CRIB_METRES));
  const row = Array.from({ length: count }, (_, at): Object3D => {
    return crib.clone().translateZ(((at + 0.5) / count - 0.5) * length);
  });
  return collapsing({ root: new Group().add(...row) });
}

function bridge(length: number): Works {
  const model = models.buildBridge(length);
  model.root.add(models.buildBridgeFootings(length).root);
  return { model, seconds: BRIDGE.fallsSeconds, showHarm: (harm) => model.setFallen(harm) };
}

const WORKS: Record<ObstructionKind, (length: number, share: number) => Works> = {
  boom: (length, share) => barrier(models.buildBoom, length, share),
  chain: (length, share) => barrier(models.buildChain, length, share),
  wreck: (length) => collapsing(models.buildWreck(length, OBSTRUCTIONS.wreck.widthMetres)),
  crib: cribs,
  pier: (length) => collapsing(models.buildPier(length)),
  bridge,
};

export function createObstruction(stage: Stage, index: number): Part {
  const { setting, state, wardrobe } = stage;
  const obstruction = setting.obstructions[index];
  const { kind, from, to } = obstruction;
  const { floats, reachMetres } = OBSTRUCTIONS[kind];
  const length = distanceBetween(from, to);
  const root = new Group();
  const build = (share: number): Works => {
    const built = WORKS[kind](length, clamp(share, PARTING.leastShare, 1 - PARTING.leastShare));
    disposeOfGeometry(root);
    root.clear().add(mirrored(wardrobe.dress(built.model).root));
    return built;
  };
  let works = build(0.5);
  let blast: Point = from;
  const wrecking = new Wrecking({ list: 'obstructions', index });
  const bed = solidOfObstruction(setting.chart, obstruction, 0).top - reachMetres;
  const level = kind === 'pier' || kind === 'bridge' ? setting.chart.highWaterMetres / 2 : bed;
  root.position.lerpVectors(vectorOf(from, level), vectorOf(to, level), 0.5);
  root.rotation.y = yawOf(bearingTo(from, to));

  const blaze = (frame: Frame) => {
    const [one, other] = [-BRIDGE.fireMetres, BRIDGE.fireMetres].map((z) =>
      root.localToWorld(new Vector3(0, BRIDGE.deckMetres, z)),
    );
    burn(stage, frame, one, other, 0.7);
  };

  return {
    root,
    follow(event) {
      if (event.type === 'blast') {
        blast = event.at;
      }
      // A chain or a boom parts where the charge lay.
      if (wrecking.follow(event) && (kind === 'chain' || kind === 'boom')) {
        works = build(distanceBetween(from, blast) / length);
      }
    },
    update(frame) {
      const { eye, tier, sightMetres } = frame;
      const isBlown = state.obstructions[index].damage >= 1;
      const spot = { x: eye.x, y: eye.z };
      const metres = distanceBetween(spot, nearestOnLine(spot, from, to));
      wrecking.update(frame);
      root.visible = metres < Math.min(sightMetres, RANGE_METRES[kind] * tier.detail);
      if (floats) {
        root.position.y = state.tideMetres;
      }
      works.showHarm(isBlown ? wrecking.shareOf(works.seconds) : 0);
      if ('lanterns' in works.model) {
        showLanterns(stage, frame, works.model);
      }
      if (kind === 'bridge' && wrecking.seconds < BRIDGE.burnsSeconds) {
        blaze(frame);
      }
    },
  };
}
