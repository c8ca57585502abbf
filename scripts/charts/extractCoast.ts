// Refreshes the GSHHG extracts in sources/. It needs Debian's gmt and gmt-gshhg-full.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** West, east, south and north, with a margin round the sheets. */
const REGIONS = {
  chesapeake: '-76.52/-75.80/36.77/37.18',
  charleston: '-80.01/-79.75/32.63/32.85',
};

const NOTICE = `# An extract of GSHHG 2.3.7, the Global Self-consistent, Hierarchical, High-resolution Geography
# database by Paul Wessel and Walter H. F. Smith. Copyright 2014, The GMT Team.
# It is free under the GNU Lesser General Public License, version 3 or later, and comes with no
# warranty. See public/charts/NOTICE.txt. Cut to a region and rounded by \`npm run extract:coast\`.
# Longitude and latitude of the sea shore at full resolution; ">" begins a line.
`;

// gmt leaves a history file where it runs.
const folder = mkdtempSync(join(tmpdir(), 'subhunt-gmt-'));
try {
  for (const [name, region] of Object.entries(REGIONS)) {
    const options = [`-R${region}`, '-Df', '-A0/1/1', '-W', '-M', '--FORMAT_FLOAT_OUT=%.5f'];
    const lines = execFileSync('gmt', ['coast', ...options], { cwd: folder, encoding: 'utf8' });
    writeFileSync(
      new URL(`sources/gshhg-${name}.txt`, import.meta.url),
      NOTICE + lines.replace(/^#.*\n/gm, '').replace(/^>.*/gm, '>'),
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
