import type { Point } from '../../core/geometry';
import type { Ship } from './state';
import { VESSELS } from './vessels';

const CELL_METRES = 160;
const CELLS_PER_ROW = 4096;

/** A ship is entered in every cell that its hull can reach, so no hit is lost at a cell's edge. */
export type ShipGrid = Map<number, Ship[]>;

const cellOf = (metres: number): number => Math.floor(metres / CELL_METRES);

export function buildShipGrid(ships: readonly Ship[], marginMetres: number): ShipGrid {
  const grid: ShipGrid = new Map();
  for (const ship of ships) {
    const { lengthMetres, beamMetres } = VESSELS[ship.vessel];
    const reach = (lengthMetres + beamMetres) / 2 + 2 * marginMetres;
    for (let row = cellOf(ship.y - reach); row <= cellOf(ship.y + reach); row++) {
      for (let column = cellOf(ship.x - reach); column <= cellOf(ship.x + reach); column++) {
        const key = row * CELLS_PER_ROW + column;
        const occupants = grid.get(key) ?? [];
        occupants.push(ship);
        grid.set(key, occupants);
      }
    }
  }
  return grid;
}

export function shipsNear(grid: ShipGrid, point: Point): readonly Ship[] {
  return grid.get(cellOf(point.y) * CELLS_PER_ROW + cellOf(point.x)) ?? [];
}
