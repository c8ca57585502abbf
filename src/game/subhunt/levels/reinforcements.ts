import { InputError } from '../../core/inputError';
import type { Chart } from '../sim/chart';
import type { ReinforcementPlan, ShipPlan } from '../sim/level';
import { VESSELS } from '../sim/vessels';
import { difficultiesOf, dutyOf, groundOf } from './blocks';
import { Properties } from './properties';
import { fold, suggest } from './spelling';
import type { Block } from './syntax';
import { BLOCK_TERMS } from './vocabulary';

export function readReinforcement(
  block: Block,
  chart: Chart,
  ships: readonly ShipPlan[],
): ReinforcementPlan {
  const terms = BLOCK_TERMS.reinforcement;
  const properties = new Properties(block, terms);
  const vessel = properties.choice('class', terms.class);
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
    everySeconds: properties.number('every', terms.every),
    limit: properties.number('limit', terms.limit),
    when: properties.choice('when', terms.when),
    duty: dutyOf(properties, vessel),
    maxKnots: properties.number('maxspeed', terms.maxspeed),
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
