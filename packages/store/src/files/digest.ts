import { createHash } from 'node:crypto';

/** The first hexadecimal digits of a SHA-256. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
