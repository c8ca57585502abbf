import { Assembly } from './assembly';

/** For a model with one angle: x runs to the right of the picture and z towards the viewer. */
export function facingViewer(): Assembly {
  return new Assembly().placed({ turn: -90 });
}
