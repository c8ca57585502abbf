// The way from a chart to the game's own view, and back.
import { setBookmark } from '../../game/replays/bookmark';
import { LINKS } from '../links';

/** The replay whose chart is one step back in the history. A reload forgets it, and any result screen with it. */
let leftChartOf: string | null = null;

export function goAndWatch(id: string, seconds: number): void {
  setBookmark({ id, seconds });
  leftChartOf = id;
  location.hash = LINKS.watch(id);
}

export function goBackToChart(id: string): void {
  if (leftChartOf === id) {
    history.back();
  } else {
    location.replace(LINKS.replay(id));
  }
}
