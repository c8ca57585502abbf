import { readFileSync } from 'node:fs';
import type { Position } from '../../src/game/alligator/chart/places';
import type { Spot } from './design';

export interface Station extends Position {
  id: string;
  /** Degrees true, towards. */
  floodSet: number;
  ebbSet: number;
  floodKnots: number;
  ebbKnots: number;
  reference: string;
  lagMinutes: number;
}

function readLines(name: string): string[] {
  return readFileSync(new URL(`sources/${name}`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}

export function readCoast(region: string): Spot[][] {
  const lines: Spot[][] = [];
  for (const line of readLines(`gshhg-${region}.txt`)) {
    if (line === '>') {
      lines.push([]);
    } else {
      const [longitude, latitude] = line.split('\t').map(Number);
      lines[lines.length - 1].push([latitude, longitude]);
    }
  }
  return lines;
}

export function readStations(): Station[] {
  return readLines('current-stations.tsv').map((line) => {
    const [id, latitude, longitude, floodSet, ebbSet, floodKnots, ebbKnots, reference, lagMinutes] =
      line.split('\t');
    return {
      id,
      latitude: Number(latitude),
      longitude: Number(longitude),
      floodSet: Number(floodSet),
      ebbSet: Number(ebbSet),
      floodKnots: Number(floodKnots),
      ebbKnots: Number(ebbKnots),
      reference,
      lagMinutes: Number(lagMinutes),
    };
  });
}
