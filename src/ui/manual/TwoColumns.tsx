import { Topic, type TopicId } from './Topic';

/** A chapter of words alone. */
export function TwoColumns({ left, right }: Record<'left' | 'right', readonly TopicId[]>) {
  return (
    <div className="manual-spread manual-reading">
      {[left, right].map((topics) => (
        <div key={topics[0]} className="manual-column">
          {topics.map((topic) => (
            <Topic key={topic} id={topic} />
          ))}
        </div>
      ))}
    </div>
  );
}
