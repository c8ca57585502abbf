import { memo } from 'react';
import { highlight, type Open } from '../../../game/subhunt/editor/highlight';
import type { Position } from '../../../game/subhunt/levels/tokens';

interface LineProps {
  line: string;
  open: Open;
  isSelected: boolean;
  faultColumn: number | null;
}

/** Lies over the line, and underlines the word or the mark at a column. */
function Squiggle({ line, column }: { line: string; column: number }) {
  const word = /^(\([^()]*\)|[\p{L}\d_.-]+|.)/u.exec(line.slice(column - 1))?.[0] ?? '';
  return (
    <span className="squiggle">
      {line.slice(0, column - 1)}
      <mark>{word}</mark>
      {line.slice(column - 1 + word.length)}
    </span>
  );
}

const Line = memo(function Line({ line, open, isSelected, faultColumn }: LineProps) {
  return (
    <div
      className="line"
      data-selected={isSelected || undefined}
      data-faulty={faultColumn !== null || undefined}
    >
      {highlight(line, open).runs.map(({ words, shade }, index) =>
        shade ? (
          <span key={index} data-shade={shade}>
            {words}
          </span>
        ) : (
          words
        ),
      )}
      {faultColumn !== null && <Squiggle line={line} column={faultColumn} />}
    </div>
  );
});

interface Props {
  lines: readonly string[];
  selected: { at: Position; end: Position } | null;
  fault: Position | null;
}

function opensOf(lines: readonly string[]): Open[] {
  const opens: Open[] = [null];
  for (const line of lines) {
    opens.push(highlight(line, opens[opens.length - 1]).open);
  }
  return opens;
}

/** The text in colour, with its numbers. It wraps exactly as the unseen field above it does. */
export function Lines({ lines, selected, fault }: Props) {
  const opens = opensOf(lines);
  return (
    <div className="lines" aria-hidden>
      {lines.map((line, index) => (
        <Line
          key={index}
          line={line}
          open={opens[index]}
          isSelected={
            selected !== null && selected.at.line <= index + 1 && index < selected.end.line
          }
          faultColumn={fault?.line === index + 1 ? fault.column : null}
        />
      ))}
    </div>
  );
}
