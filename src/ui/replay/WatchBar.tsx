import './watch.css';
import { useEffect, useRef } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { setBookmark } from '../../game/replays/bookmark';
import type { Replay } from '../../game/replays/replay';
import { useController, useGame } from '../game';
import { Icon, type IconName } from '../parts/Icon';
import { useEscape } from '../useEscape';
import { goBackToChart } from './watching';

const REWIND_SECONDS = { subhunt: 10, alligator: 60 };

interface Props {
  replay: Replay;
  seconds: number;
  onSeek: (seconds: number) => void;
}

/** The viewer's controls. It keeps the bookmark at what is seen, and leads back to the chart at the end. */
export function WatchBar({ replay, seconds, onSeek }: Props) {
  const { t } = useTranslation('replay');
  const controller = useController();
  const bar = useRef<HTMLDivElement>(null);
  const { id, game, outcome } = replay;
  const isPaused = useGame((state) => state.dialog !== null);
  const hasResult = useGame((state) => state.result !== null);
  const isOver = hasResult || (outcome === 'timeout' && seconds >= Math.floor(replay.seconds));
  const shown = isOver ? replay.seconds : Math.min(seconds, replay.seconds);
  useEffect(() => setBookmark({ id, seconds: shown }), [id, shown]);
  useEffect(() => (isOver ? goBackToChart(id) : undefined), [id, isOver]);
  useEffect(() => {
    // While it runs, the keys are the game's.
    const [play] = bar.current?.querySelectorAll('button') ?? [];
    return isPaused ? play.focus() : play.blur();
  }, [isPaused]);
  useEscape(() => goBackToChart(id));
  const scene = useGame((state) => state.layout?.window);
  const rewind = REWIND_SECONDS[game];
  const buttons: { icon: IconName; label: string; onPress: () => void }[] = [
    {
      icon: isPaused ? 'play' : 'pause',
      label: t(isPaused ? 'play' : 'pause'),
      onPress: () => controller.showDialog(isPaused ? null : 'pause'),
    },
    {
      icon: 'undo',
      label: t('watching.again', { seconds: rewind }),
      onPress: () => onSeek(Math.max(0, shown - rewind)),
    },
    { icon: 'display', label: t('watching.view'), onPress: () => controller.changeView() },
  ];
  return (
    <div
      ref={bar}
      className="watch-bar"
      style={scene && { top: scene.y, right: `calc(100vw - ${scene.x + scene.width}px)` }}
      role={isPaused ? 'dialog' : 'group'}
      aria-label={t('watching.controls')}
    >
      <p>
        <span className="kicker">{t('one')}</span> <time>{formatClock(Math.floor(shown))}</time>
      </p>
      {buttons.map(({ icon, label, onPress }, index) => (
        <span key={index} title={label}>
          <Button className="action" aria-label={label} onPress={onPress}>
            <Icon name={icon} />
          </Button>
        </span>
      ))}
      <Button className="action" onPress={() => goBackToChart(id)}>
        {t('watching.toChart')}
      </Button>
    </div>
  );
}
