export function padded(value: number, digits: number): string {
  return String(value).padStart(digits, '0');
}

export function formatClock(seconds: number): string {
  return `${padded(Math.floor(seconds / 60), 2)}:${padded(seconds % 60, 2)}`;
}
