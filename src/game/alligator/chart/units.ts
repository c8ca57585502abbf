export const METRES_PER_FOOT = 0.3048;
