import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Says whether files are being dragged over the page. The whole page takes them, because a browser
 * leaves the game to show a file that is dropped beside its target.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) {
        return;
      }
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') {
        take([...event.dataTransfer.files]);
      }
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
