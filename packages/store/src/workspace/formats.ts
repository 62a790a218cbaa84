import { bruno } from '../bruno/format';
import { easyPostman } from '../easypostman/format';
import { har } from '../har/format';
import { httpFile } from '../http-file/format';
import { insomnia } from '../insomnia/format';
import { postman } from '../postman/format';
import type { Format, WorkspaceOptions } from './format';

/** The first to claim a source reads it. Each `format.ts` is loaded at the start, so it imports its reader late. */
const BUILT_IN: Format[] = [bruno, easyPostman, insomnia, har, postman, httpFile];

/** Reads a folder in which no format has found anything, and says what is missing there. */
export const FOLDER_FORMAT = postman;

export async function formatsOf({ formats = [] }: WorkspaceOptions): Promise<Format[]> {
  if (formats.length === 0) return BUILT_IN;
  return [...formats.map((await import('./plugin')).checkedFormat), ...BUILT_IN];
}
