export const TOUCH_SCREEN = '(pointer: coarse)';

/** Too small for the console's buttons, so a mission opens on the full-screen periscope. */
export const PHONE = `${TOUCH_SCREEN} and (max-height: 520px), ${TOUCH_SCREEN} and (max-width: 600px)`;
