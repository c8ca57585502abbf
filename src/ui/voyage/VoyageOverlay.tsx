import '../mission/overlay.css';
import './voyage.css';
import { useTranslation } from 'react-i18next';
import type { MissionRequest } from '../../game/scene';
import { useGame } from '../game';
import { HintCard, HintLight } from '../mission/HintCard';
import { HudText } from '../mission/HudText';
import { PanelButtons } from '../mission/PanelButtons';
import { Readouts } from '../mission/Readouts';
import { ScreenshotNotice } from '../mission/ScreenshotNotice';
import { Tooltip } from '../mission/Tooltip';
import { useWayOut } from '../mission/useWayOut';
import { Action } from '../parts/Action';

/** All that React lays over a station. */
export function VoyageOverlay({
  request,
  isWatched,
}: {
  request: MissionRequest;
  isWatched?: boolean;
}) {
  const { t } = useTranslation();
  const layout = useGame((state) => state.layout);
  const isPointing = useGame((state) => state.hovered !== null);
  const desk = useWayOut(request).link;
  if (!layout) {
    return null;
  }
  const { x, y, width, height } = layout.window;
  return (
    <div className="voyage">
      <div
        className="window"
        data-view={layout.view}
        data-is-pointing={isPointing}
        style={{ left: x, top: y, width, height }}
      >
        <div className="voices">
          <HudText />
          <HintCard />
          {request.isDemo && !isWatched && (
            <div className="demo">
              <span className="kicker">{t('mission.demo')}</span>
              <Action href={desk}>{t('mission.takeOver')}</Action>
            </div>
          )}
        </div>
        <ScreenshotNotice />
      </div>
      <Readouts />
      <PanelButtons buttons={layout.buttons} />
      <HintLight />
      <Tooltip buttons={layout.buttons} />
    </div>
  );
}
