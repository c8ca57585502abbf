import * as z from 'zod/mini';

const text = z.optional(z.string());

/** What a link says of a run besides its mission, difficulty and seed. A save keeps them, to give the same link. */
export const particularsSchema = z.object({
  /** Of a patrol. */
  set: text,
  size: text,
  challenge: text,
  /** The id of a custom mission. */
  draft: text,
  /** Of a voyage, as `pack` gives it. */
  assignment: text,
});

export type Particulars = z.infer<typeof particularsSchema>;

/** Only those that are given. */
export function particularsIn(source: Particulars): Particulars {
  const names = Object.keys(particularsSchema.shape) as (keyof Particulars)[];
  return Object.fromEntries(names.flatMap((name) => (source[name] ? [[name, source[name]]] : [])));
}

/** Whether two runs of one mission id are on the same level. */
export function isSameLevel(one: Particulars = {}, other: Particulars = {}): boolean {
  return one.set === other.set && one.size === other.size && one.draft === other.draft;
}
