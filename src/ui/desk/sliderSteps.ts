// The desk and an assignment step alike, so that a teacher can fix whatever a team could choose.

export const TIME_STEP_MINUTES = 5;
export const WEATHER_STEP_PERCENT = 5;
