import { hash } from 'node:crypto';

/** The first hexadecimal digits of a SHA-256. */
export function digest(text: string, length: number): string {
  return hash('sha256', text).slice(0, length);
}
