export interface Paint {
  colour: string;
  /** The colour is multiplied by the model's livery. */
  hasLivery?: boolean;
  /** Grime and rust: 0 is new, 1 is neglected. */
  wear?: number;
  gloss?: number;
  /** Hard highlights and a sheen of sky, from 0 to 1. */
  wet?: number;
  /** 1 ignores light and shadow. */
  glow?: number;
}

export const LIVERY: Paint = { colour: '#ffffff', hasLivery: true, wear: 0.4, gloss: 0.1 };
export const PALE_GREY: Paint = { colour: '#9fa7ac', wear: 0.35, gloss: 0.15 };
export const GREY: Paint = { colour: '#757f87', wear: 0.4, gloss: 0.15 };
export const DARK_GREY: Paint = { colour: '#4a525a', wear: 0.3, gloss: 0.15 };
export const GUNMETAL: Paint = { colour: '#30353b', gloss: 0.35 };
export const SOOT: Paint = { colour: '#191a1d', wear: 0.1 };
export const GLASS: Paint = { colour: '#0e2230', gloss: 0.35 };
export const WHITE: Paint = { colour: '#dedcd4', wear: 0.45, gloss: 0.2 };
export const CANVAS: Paint = { colour: '#b5ab90', wear: 0.4 };
export const RED: Paint = { colour: '#bd241a', wear: 0.5, gloss: 0.35 };
export const ORANGE: Paint = { colour: '#ee6c14', wear: 0.5, gloss: 0.3 };
export const YELLOW: Paint = { colour: '#f0bc10', wear: 0.55, gloss: 0.3 };
export const BRASS: Paint = { colour: '#c79a3c', gloss: 0.9 };
export const STEEL: Paint = { colour: '#a9b1b8', gloss: 0.9 };
export const RUST: Paint = { colour: '#74401f', wear: 1 };
export const TIMBER: Paint = { colour: '#8b6840', wear: 0.7 };
/** Takes its colour from the tints of a swept or sculpted surface. */
export const WET_SKIN: Paint = { colour: '#ffffff', gloss: 0.25, wet: 1 };
export const IVORY: Paint = { colour: '#efe6c8', gloss: 0.4, glow: 0.15 };
export const OOZE: Paint = { colour: '#6fdc18', wet: 1, glow: 0.32 };
export const LAMP: Paint = { colour: '#ffe9a8', glow: 1 };
