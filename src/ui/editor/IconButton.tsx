import { Button } from 'react-aria-components';
import { Icon, type IconName } from '../parts/Icon';

interface Props {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  onPress: () => void;
}

export function IconButton({ icon, label, ...props }: Props) {
  return (
    <span title={label}>
      <Button className="editor-button square" aria-label={label} {...props}>
        <Icon name={icon} />
      </Button>
    </span>
  );
}
