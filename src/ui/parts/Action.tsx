import type { ReactNode } from 'react';
import { Button, Link } from 'react-aria-components';

type Props = { children: ReactNode; isMain?: boolean; takesFocus?: boolean } & (
  { href: string } | { onPress: () => void }
);

/** A link or a button, which look alike. The main one of a screen takes the focus, unless told not to. */
export function Action({ isMain = false, takesFocus = isMain, children, ...props }: Props) {
  const shared = {
    className: isMain ? 'action main' : 'action',
    autoFocus: takesFocus,
    children: <span>{children}</span>,
  };
  return 'href' in props ? <Link {...shared} {...props} /> : <Button {...shared} {...props} />;
}
