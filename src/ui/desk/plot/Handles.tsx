import { type KeyboardEvent, type PointerEvent, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { isWithin } from '../../../game/alligator/raids/theatre';
import { spreadOut } from '../../../game/alligator/sheet/spreadOut';
import { MARGIN_PIXELS, toChart, toScreen } from '../../../game/core/viewport';
import { distanceBetween, midpointOf, type Point } from '../../../game/core/geometry';
import { clamp } from '../../../game/core/maths';
import { Icon } from '../../parts/Icon';
import { arrowStep } from '../../parts/panZoom/arrowKeys';
import type { Viewing } from '../../parts/panZoom/useViewport';
import { Pin } from '../legs/Pin';
import { isFull, RELEASE, routeOf } from '../state/editing';
import { useDesk } from '../state/useDesk';
import { followDrag } from './followDrag';
import { usePlotting } from './usePlotting';

/** A shorter leg has no room for the handle that divides it. */
const SHORTEST_DIVIDED_PIXELS = 80;

/** The release point and the waypoints, as buttons on the chart. */
export function Handles({ viewing: { view, reveal } }: { viewing: Viewing }) {
  const { t } = useTranslation('desk');
  const { theatre, plan, selected, select, route, omissions } = useDesk();
  const { points, choose, append, divide, move, remove } = usePlotting();
  const places = points.map((point) => toScreen(view, point));
  const revealSelected = useEffectEvent((number: number) => reveal(points[number]));
  useEffect(() => (selected === null ? undefined : revealSelected(selected)), [selected]);

  const drag = (event: PointerEvent, number: number, from: Point, onTap?: () => void): void => {
    const inView = (pixel: number, most: number): number =>
      clamp(pixel, MARGIN_PIXELS, most - MARGIN_PIXELS);
    const onDrag = (by: Point): void => {
      const to = { x: inView(from.x + by.x, view.width), y: inView(from.y + by.y, view.height) };
      move(number, toChart(view, to), event);
    };
    followDrag(event, onDrag, onTap);
  };
  // The release point often lies just where one clicks to end the way home.
  const tap = (number: number): void => {
    if (route === 'returnRoute' && omissions.isStranded && isWithin(theatre.home, points[number])) {
      append(points[number], view);
    }
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>, number: number): void => {
    const step = arrowStep(event);
    if (step) {
      const to = toChart(view, { x: places[number].x + step.x, y: places[number].y + step.y });
      event.preventDefault();
      move(number, to, `nudge ${number}`);
      reveal(to);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      const before = event.currentTarget.previousElementSibling;
      if (before instanceof HTMLButtonElement) {
        before.focus();
      }
      remove(number);
    }
  };
  const divisible = (selected === null || isFull(plan) ? [] : [selected, selected + 1]).filter(
    (number) =>
      number > RELEASE &&
      number < places.length &&
      distanceBetween(places[number - 1], places[number]) > SHORTEST_DIVIDED_PIXELS,
  );
  return (
    <div className="handles">
      {spreadOut(places).map((place, number) => (
        <button
          key={number}
          type="button"
          className="handle"
          style={{ left: place.x, top: place.y }}
          aria-label={number === RELEASE ? t('release.name') : t('waypoint.name', { number })}
          aria-current={number === selected}
          // Only by keyboard: a finger gives the focus after its tap, which may have selected another.
          onFocus={({ target }) => target.matches(':focus-visible') && select(number)}
          onClick={({ detail }) => detail === 0 && choose(number)}
          onKeyDown={(event) => onKeyDown(event, number)}
          onPointerDown={(event) => {
            choose(number);
            drag(event, number, places[number], () => tap(number));
          }}
        >
          <Pin number={number} route={routeOf(plan, number)} />
        </button>
      ))}
      {divisible.map((number) => {
        const [from, to] = places.slice(number - 1);
        const middle = midpointOf(from, to);
        return (
          <button
            key={`before ${number}`}
            type="button"
            className="handle divider"
            style={{ left: middle.x, top: middle.y }}
            aria-label={t('waypoint.insertBefore', { number })}
            onClick={({ detail }) => detail === 0 && divide(number)}
            onPointerDown={(event) => {
              divide(number, event);
              drag(event, number, middle);
            }}
          >
            <Icon name="plus" />
          </button>
        );
      })}
    </div>
  );
}
