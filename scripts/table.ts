// Markdown tables, for pasting into the docs.

export function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(names: readonly string[]): void {
  printRow(names);
  printRow(names.map(() => '---'));
}
