import { useTranslation } from 'react-i18next';
import { type Control, type ControlGroup, CONTROLS } from '../../game/subhunt/controls';
import { useKeyNames } from '../keyNames';
import { Keys } from './Keys';

export function KeyTable() {
  const { t } = useTranslation('controls');
  const keyNames = useKeyNames();
  return (
    <div className="key-table">
      {(Object.keys(CONTROLS) as ControlGroup[]).map((group) => (
        <table key={group}>
          <caption className="kicker">{t(`group.${group}`)}</caption>
          <tbody>
            {(Object.keys(CONTROLS[group]) as Control[]).map((control) => (
              <tr key={control}>
                <th scope="row">{t(`control.${control}`)}</th>
                <td>
                  <Keys names={keyNames[control]} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
