import type { PlaceId } from '../../src/game/alligator/chart/places';
import type { Sheet } from './design';
import { APPOMATTOX } from './waters/appomattox';
import { CAPES } from './waters/capes';
import { CHARLESTON } from './waters/charleston';
import { DREWRYS_BLUFF } from './waters/drewrysBluff';
import { HAMPTON_ROADS } from './waters/hamptonRoads';

export const SHEETS: Record<PlaceId, Sheet> = {
  'hampton-roads': {
    waters: HAMPTON_ROADS,
    bounds: { north: 37.04, south: 36.865, west: -76.475, east: -76.255 },
    northWestCorner: 'land',
    cellMetres: 25,
    flowCellMetres: 50,
    sea: [{ edge: 'east', between: [36.94, 37.04] }],
    gates: {
      james: { edge: 'west', between: [36.945, 37.04], squareKilometres: 400, riverFlow: 400 },
      nansemond: { edge: 'west', between: [36.87, 36.925], squareKilometres: 35, riverFlow: 10 },
      elizabeth: { edge: 'south', between: [-76.36, -76.31], squareKilometres: 25, riverFlow: 20 },
    },
  },
  'elizabeth-river': {
    waters: HAMPTON_ROADS,
    bounds: { north: 36.925, south: 36.795, west: -76.385, east: -76.255 },
    northWestCorner: 'water',
    cellMetres: 15,
    flowCellMetres: 30,
    sea: [{ edge: 'north' }],
    gates: {
      flats: { edge: 'west', between: [36.89, 36.925], squareKilometres: 40, riverFlow: 30 },
      southernBranch: { edge: 'south', squareKilometres: 8, riverFlow: 10 },
      easternBranch: { edge: 'east', between: [36.83, 36.85], squareKilometres: 4, riverFlow: 5 },
      westernBranch: { edge: 'west', between: [36.82, 36.84], squareKilometres: 3, riverFlow: 5 },
    },
  },
  capes: {
    waters: CAPES,
    bounds: { north: 37.15, south: 36.87, west: -76.16, east: -75.84 },
    northWestCorner: 'water',
    cellMetres: 40,
    flowCellMetres: 80,
    sea: [{ edge: 'east' }, { edge: 'south', between: [-75.99, -75.84] }],
    gates: {
      bay: { edge: 'north', between: [-76.16, -76.05], squareKilometres: 700, riverFlow: 1000 },
      easternShore: {
        edge: 'north',
        between: [-76.05, -75.97],
        squareKilometres: 400,
        riverFlow: 300,
      },
      westernShore: {
        edge: 'west',
        between: [37.03, 37.15],
        squareKilometres: 500,
        riverFlow: 500,
      },
      hamptonRoads: {
        edge: 'west',
        between: [36.92, 37.03],
        squareKilometres: 600,
        riverFlow: 400,
      },
      magothyBay: { edge: 'north', between: [-75.95, -75.9], squareKilometres: 15, riverFlow: 0 },
      lynnhaven: { edge: 'south', between: [-76.13, -76.0], squareKilometres: 5, riverFlow: 2 },
    },
  },
  charleston: {
    waters: CHARLESTON,
    bounds: { north: 32.825, south: 32.655, west: -79.985, east: -79.78 },
    northWestCorner: 'land',
    cellMetres: 20,
    flowCellMetres: 40,
    sea: [
      { edge: 'east', between: [32.655, 32.79] },
      { edge: 'south', between: [-79.945, -79.78] },
    ],
    gates: {
      ashley: { edge: 'north', between: [-79.98, -79.955], squareKilometres: 12, riverFlow: 30 },
      cooper: { edge: 'north', between: [-79.945, -79.92], squareKilometres: 30, riverFlow: 150 },
      wando: { edge: 'north', between: [-79.915, -79.89], squareKilometres: 25, riverFlow: 30 },
    },
  },
  'drewrys-bluff': {
    waters: DREWRYS_BLUFF,
    bounds: { north: 37.455, south: 37.385, west: -77.45, east: -77.365 },
    northWestCorner: 'land',
    cellMetres: 10,
    flowCellMetres: 10,
    sea: [{ edge: 'south' }],
    gates: { richmond: { edge: 'north', squareKilometres: 3, riverFlow: 80 } },
    timedBy: 'ACT5386',
  },
  appomattox: {
    waters: APPOMATTOX,
    bounds: { north: 37.345, south: 37.22, west: -77.42, east: -77.245 },
    northWestCorner: 'land',
    cellMetres: 12,
    flowCellMetres: 12,
    sea: [{ edge: 'east' }],
    gates: {
      james: { edge: 'north', squareKilometres: 30, riverFlow: 100 },
      falls: { edge: 'west', squareKilometres: 0.2, riverFlow: 6 },
    },
  },
};
