import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type Change, moveIntoText, type Present } from '../../../game/subhunt/editor/changes';
import { isEnemy } from '../../../game/subhunt/editor/figures';
import {
  addPatrol,
  addReinforcement,
  canMove,
  removePatrol,
} from '../../../game/subhunt/editor/shipChanges';
import type { Thing } from '../../../game/subhunt/editor/things';
import { useBench } from '../bench';
import { useFigureName } from '../names';

interface Offer {
  id: 'addPatrol' | 'removePatrol' | 'reinforce' | 'intoText';
  isOffered: boolean;
  change: (present: Present, thing: Thing) => Change;
}

/** What only some things can do. */
export function ThingActions({ thing }: { thing: Thing }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const nameOf = useFigureName();
  const { written, figure, farTile } = thing;
  const isShip = written?.kind === 'ship';
  const offers: Offer[] = [
    farTile
      ? { id: 'removePatrol', isOffered: isShip, change: removePatrol }
      : { id: 'addPatrol', isOffered: isShip && canMove(thing), change: addPatrol },
    {
      id: 'reinforce',
      isOffered: isShip && isEnemy(figure),
      change: (present) => addReinforcement(present, thing, nameOf(figure)),
    },
    { id: 'intoText', isOffered: !written && figure !== 'vertex', change: moveIntoText },
  ];
  return (
    <div className="editor-buttons wide">
      {offers.map(
        ({ id, isOffered, change }, place) =>
          isOffered && (
            <Button
              key={place}
              className="editor-button"
              onPress={() => bench.edit((present) => change(present, thing))}
            >
              {t(`form.${id}`)}
            </Button>
          ),
      )}
    </div>
  );
}
