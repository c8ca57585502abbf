import type { RefObject } from 'react';
import { SliderThumb, SliderTrack } from 'react-aria-components';

/** A slider's track, filled up to its thumb. */
export function Track({ inputRef }: { inputRef?: RefObject<HTMLInputElement | null> }) {
  return (
    <SliderTrack className="track">
      {({ state }) => (
        <>
          <span className="filled" style={{ width: `${100 * state.getThumbPercent(0)}%` }} />
          <SliderThumb className="thumb" inputRef={inputRef} />
        </>
      )}
    </SliderTrack>
  );
}
