/** A recording may name what this release has no word for, and that is then shown as it is. */
export function wordFor<Table extends object>(
  table: Table,
  id: string,
  translate: (id: keyof Table) => string,
): string {
  return Object.hasOwn(table, id) ? translate(id as keyof Table) : id;
}
