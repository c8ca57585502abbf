import { useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { type AnyMissionId, isMissionId, isRaidId } from '../../game/missions';
import { bookmarkIn } from '../../game/replays/bookmark';
import type { Replay } from '../../game/replays/replay';
import { describeError } from '../../locales/describeError';
import { useController, useGame } from '../game';
import { KeysOfGame } from '../keys/keymaps';
import { Loading } from '../mission/Loading';
import { MissionDialogs } from '../mission/MissionDialogs';
import { Overlay } from '../mission/Overlay';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { useEscape } from '../useEscape';
import { useLoad } from '../useLoad';
import { VoyageOverlay } from '../voyage/VoyageOverlay';
import { openRecorded } from './files';
import { Unopened } from './Unopened';
import { useReplayTitle } from './useReplayTitle';
import { WatchBar } from './WatchBar';
import { goBackToChart } from './watching';

/** The command names a level after its file. */
function missionOf({ game, mission }: Replay): AnyMissionId {
  return isMissionId(mission) && isRaidId(mission) === (game === 'alligator') ? mission : 'custom';
}

/** The rules have to play all that came before, which takes long among hundreds of ships. */
function Seeking({ id, seconds }: { id: string; seconds: number }) {
  const { t } = useTranslation('replay');
  useEscape(() => goBackToChart(id));
  return (
    <Loading label={t('watching.seeking', { clock: formatClock(Math.floor(seconds)) })}>
      <Action onPress={() => goBackToChart(id)}>{t('watching.toChart')}</Action>
    </Loading>
  );
}

function Failure({ id }: { id: string }) {
  const { t, i18n } = useTranslation(['replay', 'ui']);
  const failure = useGame((state) => state.failure);
  return (
    <Popup title={t('ui:mission.failed')}>
      <p role="alert">{describeError(i18n, failure)}</p>
      <Action isMain onPress={() => goBackToChart(id)}>
        {t('watching.toChart')}
      </Action>
    </Popup>
  );
}

function Watching({ replay }: { replay: Replay }) {
  const controller = useController();
  const phase = useGame((state) => state.phase);
  const seconds = useGame((state) => state.watchedSeconds);
  // The bar is the pause menu.
  const hasDialog = useGame(
    ({ dialog, result }) => !result && dialog !== 'pause' && dialog !== 'godMode',
  );
  const [start, setStart] = useState(() => ({ seconds: bookmarkIn(replay.id) ?? 0 }));
  const request = useMemo(() => {
    const { difficulty, seed } = replay;
    return { mission: missionOf(replay), difficulty, seed, isDemo: true };
  }, [replay]);
  useEffect(() => {
    const leaving = new AbortController();
    const watch = { ...start, text: replay.text, signal: leaving.signal };
    controller.start({ ...request, watch });
    return () => leaving.abort();
  }, [controller, request, replay, start]);
  const View = replay.game === 'alligator' ? VoyageOverlay : Overlay;
  return (
    <main className="mission watching">
      <h1 className="unseen">{useReplayTitle()(replay)}</h1>
      {phase === 'loading' && <Seeking id={replay.id} seconds={start.seconds} />}
      {phase === 'failed' && <Failure id={replay.id} />}
      {seconds !== null && (
        <KeysOfGame value={replay.game}>
          <WatchBar replay={replay} seconds={seconds} onSeek={(to) => setStart({ seconds: to })} />
          <View request={request} isWatched />
          {hasDialog && <MissionDialogs request={request} onRestart={ignore} onLoad={ignore} />}
        </KeysOfGame>
      )}
    </main>
  );
}

/** Only the pause menu and the result offer to start again or to load, and neither is shown. */
function ignore(): void {}

function WatchKept({ id }: { id: string }) {
  const { replays } = useController();
  const load = useLoad(id, async () => {
    const replay = await replays.find(id);
    const opened = await openRecorded(replay.text);
    const { obstacle } = 'run' in opened ? opened.run : opened.voyage;
    if (obstacle) {
      throw obstacle;
    }
    return replay;
  });
  return load.state === 'ready' ? <Watching replay={load.value} /> : <Unopened load={load} />;
}

/** A replay in its game's own view, from its bookmark on. */
export function WatchScreen({ id }: { id: string }) {
  // That of a result screen is at hand until the watching starts, and no menu may come in between.
  const [justEnded] = useState(useGame((state) => state.replay));
  return justEnded?.id === id ? <Watching replay={justEnded} /> : <WatchKept id={id} />;
}
