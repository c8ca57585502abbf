// What each thing that an author does to an object changes in the text and on the map.
import { type Marker, MARKER_COLOURS } from '../levels/palette';
import type { Picture } from '../levels/pictures/picture';
import type { Tile } from '../levels/syntax';
import { type Figure, isPowerup, isVessel } from './figures';
import { copyOf, groundUnder, isSameTile, pixelOf } from './map/ground';
import type { Reading } from './reading';
import { spellDirection, spellTiles } from './spell';
import { withBlock, withCopyOfBlock, withoutBlock, withProperty, withTiles } from './textEdits';
import { blockId, markerId, type Thing } from './things';

export interface Change {
  text?: string;
  picture?: Picture;
  selectedId?: string | null;
}

/** The level that a change is made to. */
export interface Present extends Pick<Reading, 'syntax' | 'things'> {
  picture: Picture;
  text: string;
}

function withMarkers(old: Picture, marker: Marker, tiles: readonly Tile[]): Picture {
  const picture = copyOf(old);
  for (const tile of tiles) {
    picture.colours[pixelOf(picture, tile)] = MARKER_COLOURS[marker];
  }
  return picture;
}

function withoutMarker(old: Picture, tile: Tile): Picture {
  const picture = copyOf(old);
  picture.colours[pixelOf(old, tile)] = groundUnder(old, pixelOf(old, tile));
  return picture;
}

function isMarker(figure: Figure | null): figure is Marker {
  return figure !== null && Object.hasOwn(MARKER_COLOURS, figure);
}

export function addVertices({ picture }: Present, tiles: readonly Tile[]): Change {
  return { picture: withMarkers(picture, 'vertex', tiles), selectedId: markerId(tiles[0]) };
}

/** A string takes two tiles. A level has one submarine, so a second one moves the first. */
export function add(present: Present, figure: Figure, tiles: Tile[]): Change {
  if (figure === 'vertex') {
    return addVertices(present, tiles);
  }
  const boat = present.things.find((thing) => thing.figure === 'submarine');
  if (figure === 'submarine' && boat) {
    return { ...reshape(present, boat, { ...boat, tile: tiles[0] }), selectedId: boat.id };
  }
  const location = spellTiles(...tiles);
  const { text, index } =
    isVessel(figure) || isPowerup(figure)
      ? withBlock(present.text, isVessel(figure) ? 'ship' : 'powerup', { class: figure, location })
      : withBlock(present.text, figure, { location });
  return { text, selectedId: blockId(index) };
}

/** Writes down how `after` stands differently from `before`. */
export function reshape(present: Present, before: Thing, after: Thing): Change {
  const { tile, farTile, heading, figure } = after;
  const hasMoved = tile !== null && !isSameTile(before.tile, tile);
  const hasStretched = farTile !== null && !isSameTile(before.farTile, farTile);
  if (!before.written) {
    if (!hasMoved || !before.tile || !isMarker(figure)) {
      return {};
    }
    const picture = withMarkers(withoutMarker(present.picture, before.tile), figure, [tile]);
    return { picture, selectedId: markerId(tile) };
  }
  const { index } = before.written;
  let { text } = present;
  if (figure === 'minestring' && tile && farTile) {
    return { text: withTiles(text, index, 'location', [tile, farTile]) };
  }
  if (hasMoved) {
    text = withTiles(text, index, 'location', [tile]);
  }
  if (hasStretched) {
    text = withTiles(text, index, 'patrol', [farTile]);
  }
  if (heading !== null && heading !== before.heading) {
    text = withProperty(text, index, 'vector', spellDirection(heading));
  }
  return { text };
}

export function remove({ text, picture }: Present, { written, tile }: Thing): Change {
  if (written) {
    return { text: withoutBlock(text, written.index), selectedId: null };
  }
  return tile ? { picture: withoutMarker(picture, tile), selectedId: null } : {};
}

/** The copy stands where `moved` does. It has no name, since a reinforcement needs a unique one. */
export function duplicate(present: Present, original: Thing, moved: Thing): Change {
  const { written, figure } = original;
  if (!written) {
    return moved.tile && figure ? add(present, figure, [moved.tile]) : {};
  }
  const index = written.index + 1;
  const text = withProperty(withCopyOfBlock(present.text, written.index), index, 'name', null);
  const copy = { ...original, written: { ...written, index } };
  return { ...reshape({ ...present, text }, copy, moved), selectedId: blockId(index) };
}

/** A pixel has no properties, so a marker that needs some becomes a block. */
export function moveIntoText(present: Present, thing: Thing): Change {
  const { figure, tile } = thing;
  return figure && tile ? { ...remove(present, thing), ...add(present, figure, [tile]) } : {};
}
