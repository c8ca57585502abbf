import { FIRE_BURSTS } from './fireBursts';
import { WATER_BURSTS } from './waterBursts';

export const BURSTS = { ...WATER_BURSTS, ...FIRE_BURSTS };

export type BurstName = keyof typeof BURSTS;
