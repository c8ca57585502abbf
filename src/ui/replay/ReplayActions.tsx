import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { InputError } from '../../game/core/inputError';
import { clamp } from '../../game/core/maths';
import type { Replay } from '../../game/replays/replay';
import { describeError } from '../../locales/describeError';
import { useController } from '../game';
import { Action } from '../parts/Action';
import { exportReplay } from './files';
import type { Moment } from './moments';
import type { Playback } from './usePlayback';
import { goAndWatch } from './watching';

/** An event, and the end, are watched from this long before, to see them come. */
const RUN_UP_SECONDS = 5;

interface Props {
  replay: Replay;
  /** Why it cannot be watched. */
  obstacle: InputError | null;
  playback: Playback;
  moments: readonly Moment[];
}

export function ReplayActions({ replay, obstacle, playback, moments }: Props) {
  const { t, i18n } = useTranslation('replay');
  const { replays } = useController();
  const watch = (): void => {
    const now = playback.clock.now();
    const from = moments.some(({ seconds }) => seconds === now) ? now - RUN_UP_SECONDS : now;
    goAndWatch(replay.id, clamp(from, 0, Math.max(0, replay.seconds - RUN_UP_SECONDS)));
  };
  return (
    <>
      <Button className="action watch" isDisabled={obstacle !== null} onPress={watch}>
        {t('watch')}
      </Button>
      <Action onPress={() => exportReplay(replay)}>{t('export')}</Action>
      {obstacle && (
        <p className="notice">
          {t('chartOnly')} {describeError(i18n, obstacle)}
        </p>
      )}
      {!replays.isStored(replay.id) && <p className="notice">{t('unstored')}</p>}
    </>
  );
}
