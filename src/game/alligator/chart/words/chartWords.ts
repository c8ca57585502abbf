import type { i18n } from 'i18next';
import type { LabelId } from '../labels';
import type { LandmarkId } from '../landmarkTable';
import type { PlaceId } from '../places';

export interface ChartWords {
  title: (place: PlaceId) => string;
  landmark: (id: LandmarkId) => string;
  label: (id: LabelId) => string;
  /** What is reconstructed, and whose the data is. Every sheet that is shown must carry it. */
  caveat: () => string;
}

export function chartWords(strings: i18n): ChartWords {
  const t = strings.getFixedT(null, 'places');
  return {
    title: (place) => t(`place.${place}`),
    landmark: (id) => t(`landmark.${id}`),
    label: (id) => t(`label.${id}`),
    caveat: () => t('caveat'),
  };
}
