import { type Destination, oneLine } from '@postern/engine/reporting';

/** Writes to stdout at the reader's pace. When the reader has gone, as `head` does, the run goes on. */
export function print(chunk: string | Uint8Array): Promise<void> | undefined {
  const { stdout } = process;
  if (stdout.listenerCount('error') === 0) stdout.on('error', () => {});
  if (!stdout.writable || stdout.write(chunk)) return undefined;
  return new Promise((resolve) => stdout.write('', () => resolve()));
}

export function warn(message: string): void {
  process.stderr.write(`postern: ${oneLine(message)}\n`);
}

export const standardOutput: Destination = async (chunks) => {
  for await (const chunk of chunks) await print(chunk);
};
