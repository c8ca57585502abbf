// Ships' names are proper names, the same in every language, as in any level.
import type { SetId } from '../../../missions';

export const ENEMY_NAMES: Record<SetId, readonly string[]> = {
  covert:
    'Adder Basilisk Caracal Dirk Ermine Falchion Gannet Halberd Ibex Javelin Kite Lynx Marten Nightjar Ocelot Pike Quarrel Rapier Sabre Talon Urchin Viper Wyvern Yeoman'.split(
      ' ',
    ),
  nemesis:
    'Barracuda Bonito Brigand Cayman Doubloon Freebooter Grog Hammerhead Jackal Keelhaul Machete Mako Marauder Moidore Picaroon Piranha Ransom Remora Scimitar Scurvy Stingray Tarpon Wahoo Wrecker'.split(
      ' ',
    ),
  eco: 'Avarice Bonanza Dragnet Dredger Gaff Gillnet Glutton Grapnel Harvest Hoarder Jackpot Lance Leverage Longline Margin Monopoly Plunder Profit Quota Revenue Seine Surplus Turnover Yield'.split(
    ' ',
  ),
  leviathan: 'Cesspit Dregs Effluent Miasma Seepage Sump'.split(' '),
};

export const CIVILIAN_NAMES =
  'Adelaide Beatrix Cordelia Dorothea Evangeline Felicity Giselle Henrietta Isadora Juniper Leonora Marigold'.split(
    ' ',
  );
