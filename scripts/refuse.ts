/** Ends a script that was called wrongly, with no stack trace. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}
