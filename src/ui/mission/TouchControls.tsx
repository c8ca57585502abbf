import { type PointerEvent, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { clamp } from '../../game/core/maths';
import { type Control, type ControlGroup, CONTROLS } from '../../game/subhunt/controls';
import { useController, useGame } from '../game';
import { Icon } from '../parts/Icon';
import { TOUCH_ICONS } from './touchIcons';
import { useHold } from './useHold';

const ALWAYS_THERE: readonly Control[] = [
  'slower',
  'faster',
  'dive',
  'periscopeDepth',
  'rackNext',
  'look',
];

interface ButtonProps {
  control: Control;
  /** Where the command's name is too long. */
  label?: string;
  className?: string;
}

/** Each finger is its own, so one can steer while another fires. A cancelled touch lets go too. */
function TouchButton({ control, label, className = '' }: ButtonProps) {
  const { t } = useTranslation(['controls', 'ui']);
  const isWayBack = useGame((state) => control === 'look' && state.layout?.view === 'periscope');
  const { press, release } = useHold('touch', control);
  const icon = TOUCH_ICONS[control];
  return (
    <button
      type="button"
      className={`touch ${className}`}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      onClick={({ detail }) => {
        // A screen reader clicks with no pointer.
        if (detail === 0) {
          press();
          release();
        }
      }}
    >
      {icon && <Icon name={icon} />}
      <span>{isWayBack ? t('ui:touch.console') : (label ?? t(`control.${control}`))}</span>
    </button>
  );
}

function Wheel() {
  const { t } = useTranslation();
  const { hands } = useController();
  const turn = (event: PointerEvent<HTMLElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const share = clamp((2 * (event.clientX - left)) / width - 1, -1, 1);
    // Straight on the element: React is not to render for every move of a finger.
    event.currentTarget.style.setProperty('--turn', String(share));
    hands.lean('touch', { rudder: share * Math.abs(share) });
  };
  const centre = (event: PointerEvent<HTMLElement>): void => {
    event.currentTarget.style.removeProperty('--turn');
    hands.lean('touch', {});
  };
  return (
    <div
      className="touch wheel"
      onPointerDown={turn}
      onPointerMove={(event) => event.buttons > 0 && turn(event)}
      onPointerUp={centre}
      onPointerCancel={centre}
    >
      <Icon name="left" />
      <span>{t('touch.steer')}</span>
      <Icon name="right" />
    </div>
  );
}

export function TouchControls() {
  const { t } = useTranslation(['ui', 'controls']);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className="touch-controls">
      <Wheel />
      <div className="bank">
        {ALWAYS_THERE.map((control) => (
          <TouchButton key={control} control={control} />
        ))}
      </div>
      <TouchButton control="launch" className="fire" />
      <div className="top">
        <TouchButton control="diesel" className="diesel" label={t('touch.diesel')} />
        <button
          type="button"
          className="touch"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {t('touch.more')}
        </button>
        <TouchButton control="pause" />
      </div>
      {isOpen && <Drawer />}
    </div>
  );
}

/** Every command, a group at a time, so that nothing has to be scrolled past buttons that act on touch. */
function Drawer() {
  const { t } = useTranslation(['controls', 'ui']);
  const controller = useController();
  useEffect(() => {
    controller.setWaiting(true);
    return () => controller.setWaiting(false);
  }, [controller]);
  const [group, setGroup] = useState<ControlGroup>('weapons');
  return (
    <div className="drawer">
      <div>
        {(Object.keys(CONTROLS) as ControlGroup[]).map((each) => (
          <button
            key={each}
            type="button"
            className="touch group"
            aria-pressed={each === group}
            onClick={() => setGroup(each)}
          >
            {t(`group.${each}`)}
          </button>
        ))}
        <p>{t('ui:touch.waiting')}</p>
      </div>
      <div>
        {(Object.keys(CONTROLS[group]) as Control[]).map((control) => (
          <TouchButton key={control} control={control} />
        ))}
      </div>
    </div>
  );
}
