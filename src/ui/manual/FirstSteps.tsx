import { AIMING_VIEW } from '../../game/subhunt/manual/hotspots';
import { ConsolePicture } from './Pictures';
import { Topic } from './Topic';

const STEPS = ['find', 'aim', 'fire', 'collect', 'hide'] as const;

export function FirstSteps() {
  return (
    <div className="manual-spread manual-reading">
      <div className="manual-column">
        <div className="manual-frame manual-window">
          <ConsolePicture box={AIMING_VIEW} />
        </div>
        <Topic id="start.orders" />
      </div>
      <div className="manual-column">
        <ol className="manual-column manual-steps">
          {STEPS.map((step) => (
            <li key={step}>
              <Topic id={`start.${step}`} />
            </li>
          ))}
        </ol>
        <Topic id="start.offline" />
      </div>
    </div>
  );
}
