import './overlay.css';
import './touch.css';
import { useTranslation } from 'react-i18next';
import { isBuiltIn } from '../../game/missions';
import { particularsIn } from '../../game/particulars';
import type { MissionRequest } from '../../game/scene';
import { useGame } from '../game';
import { useHintFor } from '../keys/keyNames';
import { LINKS } from '../links';
import { useIsTouch } from '../media';
import { Action } from '../parts/Action';
import { HintCard, HintLight } from './HintCard';
import { HudText } from './HudText';
import { Meters } from './Meters';
import { PanelButtons } from './PanelButtons';
import { Readouts } from './Readouts';
import { ScreenshotNotice } from './ScreenshotNotice';
import { Tooltip } from './Tooltip';
import { TouchControls } from './TouchControls';

/** All that React lays over the periscope window. */
export function Overlay({ request, isWatched }: { request: MissionRequest; isWatched?: boolean }) {
  const { mission, difficulty, seed, isDemo } = request;
  const { t } = useTranslation();
  const layout = useGame((state) => state.layout);
  const hintFor = useHintFor();
  const isFinger = useGame((state) => state.settings.mouseMode === 'finger');
  const isPointing = useGame((state) => state.hovered !== null && state.layout?.view === 'panel');
  const isTouch = useIsTouch();
  if (!layout) {
    return null;
  }
  const { x, y, width, height } = layout.window;
  const hasPanel = layout.view === 'panel';
  const takeOver = isBuiltIn(mission)
    ? LINKS.briefing(mission)
    : LINKS.play(mission, difficulty, seed, particularsIn(request));
  return (
    <>
      <div
        className="window"
        data-view={layout.view}
        data-is-pointing={isPointing}
        style={{ left: x, top: y, width, height }}
      >
        <HintCard />
        <HudText />
        <ScreenshotNotice />
        <Meters isShown={!hasPanel} />
        {!hasPanel && isFinger && (
          <p className="way-back">
            {t('mission.backToPanel', {
              key: hintFor(layout.view === 'camera' ? 'camera' : 'look'),
            })}
          </p>
        )}
        {isTouch && !isDemo && <TouchControls />}
        {isDemo && !isWatched && (
          <div className="demo">
            <span className="kicker">{t('mission.demo')}</span>
            <Action href={takeOver}>{t('mission.takeOver')}</Action>
          </div>
        )}
      </div>
      <Readouts />
      <PanelButtons buttons={layout.buttons} />
      <HintLight />
      <Tooltip buttons={layout.buttons} />
    </>
  );
}
