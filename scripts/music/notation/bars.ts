/** Reads the bars of a line one by one, and names the bar in which a fault lies. */
export function readBars<Item>(
  text: string,
  read: (bar: string, index: number) => Item[],
): { items: Item[]; count: number } {
  const bars = text
    .split('|')
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
  if (bars.length === 0) {
    throw new Error('there are no bars');
  }
  const items = bars.flatMap((bar, index) => within(`bar ${index + 1}`, () => read(bar, index)));
  return { items, count: bars.length };
}

/** Puts a place in front of the message of whatever `action` throws. */
export function within<Result>(place: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== '');
}

export function numberOf(word: string | undefined): number {
  const value = Number(word);
  if (!word || !Number.isFinite(value)) {
    throw new Error(`"${word ?? ''}" is not a number`);
  }
  return value;
}

export function lookUp<Value>(table: Map<string, Value>, name: string, kind: string): Value {
  const value = table.get(name);
  if (value === undefined) {
    throw new Error(`there is no ${kind} called "${name}"`);
  }
  return value;
}
