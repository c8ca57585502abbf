import { Topic } from './Topic';

const ON_THE_CHART = ['begin', 'paint', 'place'] as const;
const BEYOND = ['words', 'faults', 'keys', 'share'] as const;

export function Editing() {
  return (
    <div className="manual-spread manual-reading">
      {[ON_THE_CHART, BEYOND].map((topics) => (
        <div key={topics[0]} className="manual-column">
          {topics.map((topic) => (
            <Topic key={topic} id={`editor.${topic}`} />
          ))}
        </div>
      ))}
    </div>
  );
}
