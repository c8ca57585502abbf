import { Conn } from '../../../../src/game/alligator/conn/conn';
import { BEATS_PER_SECOND } from '../../../../src/game/alligator/conn/ticker';
import { wordsOf } from '../../../../src/game/alligator/words';
import { CENTRED } from '../../../../src/game/input/controlState';
import { createI18n } from '../../../../src/locales/i18n';

/** A player with no screen, on a machine that is never short of time unless `now` says so. */
export function takeConn(voyage, company = {}) {
  const conn = new Conn(voyage, {
    words: wordsOf(createI18n('en')),
    isDemo: false,
    hasWorld: () => true,
    onTick: () => undefined,
    now: () => 0,
    ...company,
  });
  const said = [];
  const hints = [];
  const beat = (pressed = [], held = []) => {
    const lines = conn.beat({ pressed, held: new Set([...pressed, ...held]), axes: CENTRED });
    said.push(...lines.map(({ key }) => key.replace('voyage:', '')));
    const hint = conn.advice.hint?.replace('voyage:hint.', '');
    if (hint && hint !== hints.at(-1)) {
      hints.push(hint);
    }
  };
  /** In real seconds. */
  const wait = (seconds, { held = [], until = () => false } = {}) => {
    for (let left = seconds * BEATS_PER_SECOND; left > 0 && !until(); left--) {
      beat([], held);
    }
  };
  return {
    conn,
    said,
    hints,
    wait,
    press: (...controls) => beat(controls),
    /** Works whatever glows, twice a second, to the end. */
    obey: () => {
      while (!conn.result && conn.seconds < 600) {
        const { control } = conn.advice;
        beat(['wanted']);
        wait(0.5, { held: ['wanted'], until: () => conn.advice.control !== control });
        wait(0.2);
      }
    },
  };
}
