// Keys are typed from the English files, so a misspelt key fails the type check.
import type causes from './en/causes.json';
import type classroom from './en/classroom.json';
import type cli from './en/cli.json';
import type controls from './en/controls.json';
import type custom from './en/custom.json';
import type debrief from './en/debrief.json';
import type desk from './en/desk.json';
import type editor from './en/editor.json';
import type errors from './en/errors.json';
import type help from './en/help.json';
import type hud from './en/hud.json';
import type instruments from './en/instruments.json';
import type library from './en/library.json';
import type missions from './en/missions.json';
import type names from './en/names.json';
import type panel from './en/panel.json';
import type patrol from './en/patrol.json';
import type places from './en/places.json';
import type raids from './en/raids.json';
import type replay from './en/replay.json';
import type settings from './en/settings.json';
import type sheet from './en/sheet.json';
import type sight from './en/sight.json';
import type translating from './en/translating.json';
import type ui from './en/ui.json';
import type voyage from './en/voyage.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui';
    resources: {
      causes: typeof causes;
      classroom: typeof classroom;
      cli: typeof cli;
      controls: typeof controls;
      custom: typeof custom;
      debrief: typeof debrief;
      desk: typeof desk;
      editor: typeof editor;
      errors: typeof errors;
      help: typeof help;
      hud: typeof hud;
      instruments: typeof instruments;
      library: typeof library;
      missions: typeof missions;
      names: typeof names;
      panel: typeof panel;
      patrol: typeof patrol;
      places: typeof places;
      raids: typeof raids;
      replay: typeof replay;
      settings: typeof settings;
      sheet: typeof sheet;
      sight: typeof sight;
      translating: typeof translating;
      ui: typeof ui;
      voyage: typeof voyage;
    };
  }
}
