const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const FULL_SCALE = 32_767;

/** 16-bit PCM. */
export function encodeWav(channels: Float32Array[], sampleRate: number): Buffer {
  const frameBytes = channels.length * SAMPLE_BYTES;
  const dataBytes = channels[0].length * frameBytes;
  const file = Buffer.alloc(HEADER_BYTES + dataBytes);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(sampleRate * frameBytes, 28);
  file.writeUInt16LE(frameBytes, 32);
  file.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  file.write('data', 36);
  file.writeUInt32LE(dataBytes, 40);
  for (const [channel, samples] of channels.entries()) {
    for (const [frame, sample] of samples.entries()) {
      const value = Math.round(FULL_SCALE * Math.min(1, Math.max(-1, sample)));
      file.writeInt16LE(value, HEADER_BYTES + frame * frameBytes + channel * SAMPLE_BYTES);
    }
  }
  return file;
}
