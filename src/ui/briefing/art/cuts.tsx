// Targets seen end on. The origin is at the keel, or on the bed, and the sizes are those on the plate.
import type { Section } from '../../../game/alligator/raids/sections';
import { repeat, scatter } from './burin';

interface Props {
  half: number;
  height: number;
  /** From the origin up to the surface. */
  sunk: number;
}

function bilge(half: number, top: number, keel: number): string {
  const side = half * 1.04;
  return `M${-half * 0.86} ${top}C${-side} ${top * 0.6} ${-side * 1.1} ${keel - 6} 0 ${keel}C${side * 1.1} ${keel - 6} ${side} ${top * 0.6} ${half * 0.86} ${top}Z`;
}

function gun(x: number, y: number, length: number): string {
  const bore = Math.abs(length) / 7;
  return `M${x} ${y - bore}v${-bore * 1.5}l${length} ${bore * 0.3}v${bore * 0.9}ZM${x} ${y}v${-bore}h${length / 2}v${bore}Z`;
}

function WoodenShip({ half, height }: Props) {
  const decks = [0.42, 0.64, 0.88].map((share) => -height * share);
  const casks = repeat(
    [-0.45, 0.45, 0.18],
    (x) => `M${x * half} ${-height * 0.34}a${half / 12} ${half / 12} 0 1 0 .1 0`,
  );
  return (
    <>
      <path
        className="fine"
        d={repeat(
          [0.76, 0.88, 0.04],
          (foot) => `M${-half * foot} ${-height}L0 ${-height * 3}L${half * foot} ${-height}`,
        )}
      />
      <path className="dark bold" d={bilge(half, -height, 0)} />
      <path className="white" d={bilge(half - 5, -height, -6)} />
      <path
        className="black"
        d={decks.map((y) => `M${-half * 0.88} ${y}h${half * 1.76}v1.6h${-half * 1.76}Z`).join('')}
      />
      <path
        className="black"
        d={gun(half * 0.62, decks[1], half * 0.48) + gun(-half * 0.62, decks[1], -half * 0.48)}
      />
      <path className="light" d={`${casks}M${-half / 22}-6V-200h${half / 11}V-6Z`} />
    </>
  );
}

function ArmouredShip({ half, height, sunk }: Props) {
  const roof = -height - 8;
  const armour = `M${-half} ${6 - sunk}L${-half * 0.42} ${roof}H${half * 0.42}L${half} ${6 - sunk}`;
  const deck = `M${-half * 0.9} ${-sunk}h${half * 1.8}v2h${-half * 1.8}Z`;
  const guns = gun(half * 0.5, -sunk, half * 0.48) + gun(-half * 0.5, -sunk, -half * 0.48);
  const boiler = half / 4.5;
  return (
    <>
      <path className="dark" d={`M${-half / 10} ${roof}V-200h${half / 5}V${roof}Z`} />
      <path className="dark bold" d={bilge(half * 0.92, -sunk, 0)} />
      <path className="white" d={bilge(half * 0.92 - 5, -sunk, -6)} />
      <path className="white" d={armour} />
      <path strokeWidth="5" d={armour} />
      <path className="black" d={deck + guns} />
      {[-1.15, 1.15].map((side) => (
        <circle key={side} className="light bold" cx={side * boiler} cy={-sunk * 0.52} r={boiler} />
      ))}
    </>
  );
}

function HangingChain({ sunk }: Props) {
  return (
    <>
      <path
        className="white bold"
        d={repeat(
          [-6, sunk - 14, 10],
          (up) => `M-2.2 ${-up - 8}v-3a2.2 2.2 0 0 1 4.4 0v3a2.2 2.2 0 0 1-4.4 0`,
        )}
      />
      <path className="bold" d={repeat([3, sunk - 8, 10], (up) => `M0 ${-up - 1}v-8`)} />
      <circle className="light bold" cy={-sunk} r="6" />
    </>
  );
}

function SunkenHull({ half, height }: Props) {
  const stones = repeat(
    [-0.7, 0.5, 0.15],
    (x) => `M${x * half} ${-height * 0.4 + 3 * scatter(x)}a7 8 0 0 1 14 0a7 5 0 0 1-14 0`,
  );
  return (
    <g transform="rotate(-6)">
      <path className="dark bold" d={bilge(half, -height, 6)} />
      <path className="white" d={bilge(half - 5, -height, 0)} />
      <path className="light" d={`M-3 0V${-height * 1.9}l4 6l2-3V0Z${stones}`} />
      <path
        className="black"
        d={`M${-half * 0.88} ${-height}h${half * 1.1}l-4 3h${4 - half * 1.1}Z`}
      />
    </g>
  );
}

function Masonry({ half, height }: Props) {
  const top = Math.min(height, 200);
  const joints = repeat([0, top - 10, 10], (up) => {
    const firstJoint = -half + (up % 20 ? 10 : 20);
    const uprights = repeat([firstJoint, half - 2, 20], (x) => `M${x} ${-up}v-10`);
    return `M${-half} ${-up}H${half}${uprights}`;
  });
  return (
    <>
      <path className="white bold" d={`M${-half} 4V${-top}H${half}V4Z`} />
      <path className="light" d={`M${half * 0.5} 4V${-top}H${half}V4Z`} />
      <path d={joints} />
    </>
  );
}

export function Cut({ kind, ...sizes }: Props & Pick<Section, 'kind'>) {
  switch (kind) {
    case 'virginia':
    case 'ironclad':
      return <ArmouredShip {...sizes} />;
    case 'chain':
    case 'boom':
      return <HangingChain {...sizes} />;
    case 'wreck':
      return <SunkenHull {...sizes} />;
    case 'crib':
    case 'pier':
    case 'bridge':
      return <Masonry {...sizes} />;
    default:
      return <WoodenShip {...sizes} />;
  }
}
