import { useCallback } from 'react';
import { pictureOfFigure } from '../../game/subhunt/editor/chart/figurePicture';
import type { Figure } from '../../game/subhunt/editor/figures';
import { Painted } from '../parts/Painted';

export function FigurePicture({ figure }: { figure: Figure }) {
  const paint = useCallback(() => pictureOfFigure(figure), [figure]);
  return <Painted className="figure-picture" paint={paint} />;
}
