import type { ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

interface Props {
  title: string;
  className?: string;
  /** Without it, Esc does nothing. */
  onClose?: () => void;
  children: ReactNode;
}

export function Popup({ title, className = 'narrow', onClose, children }: Props) {
  return (
    <ModalOverlay
      className="veil"
      isOpen
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
    >
      <Modal className={`plate ${className}`}>
        <Dialog className="popup">
          <Heading slot="title">{title}</Heading>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
