import { ControlGroups } from './ControlGroups';
import { useKeysOf } from './keyNames';
import { Keys } from './Keys';

export function KeyTable() {
  const keysOf = useKeysOf();
  return (
    <ControlGroups className="overview">
      {(control) => <Keys names={keysOf(control)} />}
    </ControlGroups>
  );
}
