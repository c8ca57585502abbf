import { InputError } from '../../core/inputError';
import type { Chart } from '../sim/chart';
import type { ReinforcementPlan, ShipPlan } from '../sim/level';
import { VESSEL_CLASSES, VESSELS } from '../sim/vessels';
import { difficultiesOf, dutyOf, groundOf, KNOTS } from './blocks';
import { MAX_VESSELS } from './limits';
import { Properties } from './properties';
import { fold, suggest } from './spelling';
import type { Block } from './syntax';

const EVERY_SECONDS = { least: 1, most: 86_400 };
const LIMIT = { least: 1, most: MAX_VESSELS };

const DEFAULT_EVERY_SECONDS = 60;
const DEFAULT_LIMIT = 4;

export function readReinforcement(
  block: Block,
  chart: Chart,
  ships: readonly ShipPlan[],
): ReinforcementPlan {
  const properties = new Properties(block, [
    'class',
    'source',
    'location',
    'every',
    'limit',
    'when',
    'state',
    'maxspeed',
    'difficulty',
  ]);
  const vessel = properties.choice('class', VESSEL_CLASSES);
  if (VESSELS[vessel].kind === 'fixture') {
    throw new InputError('fixedReinforcement', { vessel }, properties.placeOf('class'));
  }
  const source = findSource(properties, ships);
  const difficulties = difficultiesOf(properties).filter((difficulty) =>
    source.difficulties.includes(difficulty),
  );
  if (difficulties.length === 0) {
    throw new InputError('absentSource', { name: source.name }, properties.placeOf('difficulty'));
  }
  return {
    vessel,
    source: source.name,
    arrival: properties.has('location')
      ? properties.point('location', chart, groundOf(vessel))
      : null,
    everySeconds: properties.number('every', EVERY_SECONDS, DEFAULT_EVERY_SECONDS),
    limit: properties.wholeNumber('limit', LIMIT, DEFAULT_LIMIT),
    when: properties.choice('when', ['always', 'spotted'], 'always'),
    duty: dutyOf(properties, vessel),
    maxKnots: properties.number('maxspeed', KNOTS, null),
    difficulties,
  };
}

type NamedShip = ShipPlan & { name: string };

function findSource(properties: Properties, ships: readonly ShipPlan[]): NamedShip {
  const name = properties.prose('source');
  const at = properties.placeOf('source');
  const named = ships.filter((ship): ship is NamedShip => ship.name !== null);
  const [source, ...others] = named.filter((ship) => fold(ship.name) === fold(name));
  if (!source) {
    const names = named.filter((ship) => VESSELS[ship.vessel].isEnemy).map((ship) => ship.name);
    const advice = suggest(name, names) ?? { kind: 'nameTheSource' };
    throw new InputError('unknownSource', { found: name }, at, advice);
  }
  if (others.length > 0) {
    throw new InputError('ambiguousSource', { name }, at);
  }
  if (!VESSELS[source.vessel].isEnemy) {
    throw new InputError('friendlySource', { name, vessel: source.vessel }, at);
  }
  return source;
}
