/** A command's two keys, as `KeyboardEvent.code`. Null is an empty slot. */
export type Slots = readonly [string | null, string | null];

export type Bindings<Control extends string = string> = Readonly<Record<Control, Slots>>;

export interface Clash<Control extends string> {
  code: string;
  /** The command that has the key now. */
  holder: Control;
}

function entriesOf<Control extends string>(bindings: Bindings<Control>): [Control, Slots][] {
  return Object.entries(bindings) as [Control, Slots][];
}

export function mapBindings<From, Control extends string>(
  table: Readonly<Record<Control, From>>,
  change: (entry: From, control: Control) => Slots,
): Bindings<Control> {
  const entries = Object.entries(table) as [Control, From][];
  return Object.fromEntries(
    entries.map(([control, entry]) => [control, change(entry, control)]),
  ) as Bindings<Control>;
}

function mapSlots([first, second]: Slots, change: (code: string | null) => string | null): Slots {
  return [change(first), change(second)];
}

/** The player's keys win, also over a default that a later release has given to a new command. */
export function withOverrides<Control extends string>(
  preset: Bindings<Control>,
  overrides: Bindings,
): Bindings<Control> {
  const taken = new Set(entriesOf(preset).flatMap(([control]) => overrides[control] ?? []));
  return mapBindings(
    preset,
    (slots, control) =>
      overrides[control] ?? mapSlots(slots, (code) => (taken.has(code) ? null : code)),
  );
}

export function overridesOf<Control extends string>(
  preset: Bindings<Control>,
  bindings: Bindings<Control>,
): Bindings {
  return Object.fromEntries(
    entriesOf(bindings).filter(([control, slots]) => !isSameSlots(slots, preset[control])),
  );
}

export function isSameSlots(one: Slots, other: Slots): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Puts a key in one slot. If it is already in the other, the two change places. */
export function withKey([first, second]: Slots, slot: 0 | 1, code: string | null): Slots {
  if (slot === 0) {
    return [code, code !== null && second === code ? first : second];
  }
  return [code !== null && first === code ? second : first, code];
}

export function controlOf<Control extends string>(
  bindings: Bindings<Control>,
  code: string,
): Control | undefined {
  return entriesOf(bindings).find(([, slots]) => slots.includes(code))?.[0];
}

export function clashesOf<Control extends string>(
  bindings: Bindings<Control>,
  control: Control,
  wanted: Slots,
): Clash<Control>[] {
  return wanted.flatMap((code) => {
    const holder = code === null ? undefined : controlOf(bindings, code);
    return code !== null && holder !== undefined && holder !== control ? [{ code, holder }] : [];
  });
}

/** Gives a command its wanted keys. Whoever held one gets a key that the command gave up, if there is one. */
export function rebind<Control extends string>(
  bindings: Bindings<Control>,
  control: Control,
  wanted: Slots,
): Bindings<Control> {
  const givenUp = bindings[control].filter((code) => code !== null && !wanted.includes(code));
  const swap = (code: string | null): string | null =>
    code !== null && wanted.includes(code) ? (givenUp.shift() ?? null) : code;
  return mapBindings(bindings, (slots, other) =>
    other === control ? wanted : mapSlots(slots, swap),
  );
}

export function isModifier(code: string): boolean {
  return /^(Control|Alt|Meta|Shift)/.test(code);
}
