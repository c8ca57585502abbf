import { Button } from 'react-aria-components';
import { Icon, type IconName } from '../Icon';

interface Props {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  onPress: () => void;
}

/** A small button that shows only an icon. */
export function ToolButton({ icon, label, ...props }: Props) {
  return (
    <span title={label}>
      <Button className="tool" aria-label={label} {...props}>
        <Icon name={icon} />
      </Button>
    </span>
  );
}
