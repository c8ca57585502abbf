import { type ReactNode, useEffect } from 'react';
import { useController } from '../game';

export interface MenuProps {
  className: string;
  backdrop?: 'sea' | 'none';
  children: ReactNode;
}

/** A screen that stands on the living sea, unless it covers it. */
export function Menu({ className, backdrop, children }: MenuProps) {
  const controller = useController();
  useEffect(() => controller.showMenu(backdrop), [controller, backdrop]);
  return <main className={`menu ${className}`}>{children}</main>;
}
