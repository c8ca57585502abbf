import './keys.css';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { type Control, type ControlGroup, isControl, KEYMAPS, KeysOfGame } from './keymaps';

interface Props {
  className: string;
  isListed?: (control: Control, group: ControlGroup) => boolean;
  /** What stands beside a command's name. */
  children: (control: Control) => ReactNode;
}

/** A table for each group of commands. */
export function ControlGroups({ className, isListed = () => true, children }: Props) {
  const { t } = useTranslation('controls');
  const tables = KEYMAPS[use(KeysOfGame)].groups;
  const groups = (Object.entries(tables) as [ControlGroup, object][])
    .map(([group, table]) => ({
      group,
      controls: Object.keys(table)
        .filter(isControl)
        .filter((control) => isListed(control, group)),
    }))
    .filter(({ controls }) => controls.length > 0);
  return (
    <div className={`key-table ${className}`}>
      {groups.length === 0 && <output>{t('edit.noMatch')}</output>}
      {groups.map(({ group, controls }) => (
        <table key={group}>
          <caption className="kicker">{t(`group.${group}`)}</caption>
          <tbody>
            {controls.map((control) => (
              <tr key={control}>
                <th scope="row">{t(`control.${control}`)}</th>
                <td>{children(control)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
