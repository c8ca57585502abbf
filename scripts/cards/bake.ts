// npm run bake:cards [-- PORT]
// The list of missions would otherwise have to decode all six charts before it could be scrolled.
import { writeFileSync } from 'node:fs';
import { RAID_IDS } from '../../src/game/missions';
import { localeFiles } from '../locales/plugin';
import { withPage } from '../withPage';

const port = Number(process.argv[2] ?? 0);

await withPage(
  { folder: 'cards', assets: 'public', plugins: [localeFiles], port },
  async (page) => {
    for (const id of RAID_IDS) {
      const picture = await page.evaluate((raid) => window.paintCard(raid), id);
      writeFileSync(new URL(`../../public/cards/${id}.webp`, import.meta.url), picture, 'base64');
    }
  },
);
