/** Long enough for the browser to have begun the download. */
const KEEP_LINK_MILLISECONDS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MILLISECONDS);
}
