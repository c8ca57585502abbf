import { InputError } from '../../../core/inputError';
import { viewOf } from './picture';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** A chunk's length, type and checksum take four bytes each. */
const FRAME_BYTES = 12;

const CRC_POLYNOMIAL = 0xedb88320;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder >>> 1) ^ (remainder & 1 ? CRC_POLYNOMIAL : 0);
  }
  return remainder;
});

/** The contents of the chunks that bear on colours, by their names in the PNG standard. */
export type Chunks = Record<'IHDR' | 'PLTE' | 'tRNS' | 'IDAT', Uint8Array[]>;

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

function checksumOf(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8), ~0) >>> 0;
}

export function readChunks(bytes: Uint8Array): Chunks {
  const view = viewOf(bytes);
  const chunks: Chunks = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] };
  const wanted = new Map(Object.entries(chunks));
  for (let start = SIGNATURE.length; start + FRAME_BYTES <= bytes.length;) {
    const end = start + FRAME_BYTES + view.getUint32(start);
    const checked = bytes.subarray(start + 4, end - 4);
    const type = String.fromCharCode(...checked.subarray(0, 4));
    if (type === 'IEND') {
      break;
    }
    const list = wanted.get(type);
    if (list && (end > bytes.length || checksumOf(checked) !== view.getUint32(end - 4))) {
      throw new InputError('damagedMap');
    }
    list?.push(checked.subarray(4));
    start = end;
  }
  return chunks;
}
