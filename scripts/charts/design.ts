// What a chart is made from. Positions are WGS84 degrees; depths are feet below the datum and
// heights feet above high water, as on the charts of the time.
import type { Bounds } from '../../src/game/alligator/chart/projection';

export type Spot = readonly [latitude: number, longitude: number];

type Sounding = readonly [latitude: number, longitude: number, feet: number];

/** A smooth line through these stations, with the width and the depth or height at each. */
export type Stroke = readonly (readonly [
  latitude: number,
  longitude: number,
  widthMetres: number,
  feet: number,
])[];

/** The names are for the reader. */
type Strokes = Record<string, Stroke>;

/** The land and water of a region. Sheets that overlap share one, so that they agree. */
export interface Waters {
  /** The GSHHG extract to start from. With none, all is land until the rivers are cut. */
  coast?: 'chesapeake' | 'charleston';
  /** Land in the extract that was water in 1862. */
  laterLand?: Record<string, readonly Spot[]>;
  /** Water in the extract that was land in 1862. */
  lostLand?: Record<string, readonly Spot[]>;
  /** Cut through the land. The depth is that of midstream. */
  rivers: Strokes;
  /** Raised after the rivers are cut, and too small to survive the smoothing of the extract. */
  islands?: Strokes;
  /** The general depth of the open water, between which the bed is interpolated. */
  soundings: readonly Sounding[];
  /** The radius within which a sounding counts about evenly: some half of their spacing. */
  soundingSpreadMetres: number;
  /** How far from the shore the bed takes to reach about two thirds of that depth. */
  flatsMetres: number;
  shoals?: Strokes;
  /** Cut through the shoals. */
  channels?: Strokes;
  /** The general height of the land, and how far inland it takes to get there. */
  upland: { feet: number; riseMetres: number };
  /** Low ground, from marsh to flood plain. */
  lowlands?: Strokes;
  /** High ground that stands steeply over the water. */
  bluffs?: Strokes;
}

/** A part of the frame: between two longitudes on the north or south, else two latitudes. */
export interface Opening {
  edge: keyof Bounds;
  between?: readonly [least: number, most: number];
}

/** Where the tide runs on, out of the chart. Both figures are estimates that the fit corrects. */
interface Gate extends Opening {
  /** The area of tidal water beyond. */
  squareKilometres: number;
  /** Cubic metres a second of fresh water that come in. */
  riverFlow: number;
}

export interface Sheet {
  waters: Waters;
  bounds: Bounds;
  /** The extract holds only lines, so one point must say which side of them is which. */
  northWestCorner: 'land' | 'water';
  cellMetres: number;
  /** A whole multiple of `cellMetres`. */
  flowCellMetres: number;
  /** Where the flood comes in. */
  sea: readonly Opening[];
  gates: Record<string, Gate>;
  /** The current station that times a sheet with none of its own. */
  timedBy?: string;
}
