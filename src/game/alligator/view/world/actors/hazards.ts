// Moored mines, the nets that are dropped on a diver, and the boarders' grapnel.
import { Group } from 'three';
import { elevationAt } from '../../../chart/depth';
import { boarderOf } from '../../../conn/threats';
import { BOAT } from '../../../model/boat';
import { NET } from '../../../sim/enemy/closeQuarters';
import { buildChainNet, buildMine } from '../../models';
import { type Part, type Stage, vectorOf } from '../frame';
import { Rope } from './rope';

const MINE_RANGE_METRES = 70;
const MOST_NETS = 6;

const GRAPNEL = { colour: 0xd8c090, radius: 0.08, sagMetres: 0.25, railMetres: 1.2 };

export function createHazards(stage: Stage): Part {
  const { setting, state, wardrobe } = stage;
  const mines = setting.mines.map(({ at, belowDatumMetres }) => {
    const cableMetres = Math.max(1, -belowDatumMetres - elevationAt(setting.chart, at));
    const { root } = wardrobe.dress(buildMine(cableMetres));
    root.position.copy(vectorOf(at, -belowDatumMetres));
    return root;
  });
  const net = wardrobe.dress(buildChainNet(NET.radius)).root;
  const nets = Array.from({ length: MOST_NETS }, () => net.clone());
  const grapnel = new Rope(stage, GRAPNEL.colour, GRAPNEL.radius);
  let wasNetted = false;
  return {
    root: new Group().add(...mines, ...nets, net, grapnel.mesh),
    follow(event) {
      if (event.type === 'diverLost' && event.boat === 0) {
        wasNetted = event.by === 'net';
      }
    },
    update({ eye, view, poses }) {
      for (const [index, mine] of mines.entries()) {
        mine.visible = state.minesLive[index] && eye.distanceTo(mine.position) < MINE_RANGE_METRES;
        mine.position.y = Math.min(state.tideMetres, -setting.mines[index].belowDatumMetres);
        mine.rotation.y = index + 0.3 * Math.sin(view.seconds * 0.4 + index);
      }
      for (const [index, mesh] of nets.entries()) {
        const sinking = state.nets.at(index);
        mesh.visible = sinking !== undefined;
        if (sinking) {
          mesh.position.copy(vectorOf(sinking, sinking.elevation));
        }
      }
      const [{ diver, position }] = poses.boats;
      net.visible = wasNetted && diver !== null && !state.boats[0].diver;
      if (diver) {
        net.position.copy(diver.position);
      }
      const boarder = boarderOf(stage);
      grapnel.mesh.visible = boarder !== null;
      if (boarder) {
        const rail = poses.units[boarder.force].position
          .clone()
          .setY(state.tideMetres + GRAPNEL.railMetres);
        grapnel.hang(rail, position.clone().setY(position.y + BOAT.height / 2), GRAPNEL.sagMetres);
      }
    },
  };
}
