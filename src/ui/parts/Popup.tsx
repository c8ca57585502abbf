import type { ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

interface Props {
  title: string;
  className?: string;
  /** Without it, Esc does nothing. */
  onClose?: () => void;
  /** Stands beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Popup({ title, className = 'narrow', onClose, action, children }: Props) {
  return (
    <ModalOverlay
      className="veil"
      isOpen
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
    >
      <Modal className={`plate ${className}`}>
        <Dialog className="popup">
          <div className="heading">
            <Heading slot="title">{title}</Heading>
            {action}
          </div>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
