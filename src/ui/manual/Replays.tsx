import { Topic } from './Topic';

const COLUMNS = [
  ['chart', 'misses'],
  ['watch', 'keep'],
] as const;

export function Replays() {
  return (
    <div className="manual-spread manual-reading">
      {COLUMNS.map((topics) => (
        <div key={topics[0]} className="manual-column">
          {topics.map((topic) => (
            <Topic key={topic} id={`replays.${topic}`} />
          ))}
        </div>
      ))}
    </div>
  );
}
