import '@fontsource/ibm-plex-mono/500.css';
import '@fontsource/ibm-plex-sans/400.css';
import '@fontsource/oswald/500.css';
import './ui/styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { config } from 'zod/mini';
import { GameController } from './game/controller';
import type { Status } from './game/scene';
import { kioskIdleSeconds, lastingStorage } from './game/storage/kiosk';
import { loadSettings } from './game/storage/settings';
import { createGameStore } from './game/store';
import { fetchI18n } from './locales/fetchStrings';
import { chooseLanguage } from './locales/languages';
import { OfflineCopy } from './offline/offlineCopy';
import { App } from './ui/App';
import { Kiosk } from './ui/Kiosk';
import { OfflineNotice } from './ui/offline/OfflineNotice';
import { Providers } from './ui/Providers';

declare global {
  interface Window {
    subhunt: Readonly<{ status: () => Status | null }>;
  }
}

function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`index.html has no #${id}`);
  }
  return element;
}

// The content security policy forbids compiling code at run time.
config({ jitless: true });

let controller: GameController | null = null;
// An embedder may ask as soon as the page has loaded.
window.subhunt = Object.freeze({ status: () => controller?.status() ?? null });

async function start(): Promise<void> {
  const store = createGameStore(loadSettings(lastingStorage));
  const linkedLanguage = new URLSearchParams(location.search).get('lng');
  const strings = await fetchI18n(
    chooseLanguage([linkedLanguage, store.getState().settings.language, ...navigator.languages]),
  );
  controller = new GameController({
    element: elementById('stage'),
    store,
    strings,
    openStorage: lastingStorage,
  });

  const idleSeconds = kioskIdleSeconds();

  createRoot(elementById('root')).render(
    <StrictMode>
      <Providers controller={controller} store={store} strings={strings}>
        <App />
        {import.meta.env.PROD && <OfflineNotice offline={new OfflineCopy()} />}
        {idleSeconds !== null && <Kiosk idleSeconds={idleSeconds} />}
      </Providers>
    </StrictMode>,
  );
}

void start();
