import { basename } from 'node:path';
import { filesBelow } from '../files/tree';
import { sourceLabel } from '../files/url';
import type { Format, FormatContext } from '../workspace/format';

const EXTENSION = /\.(json|ya?ml)(\.gz)?$/i;
const VERSION_5 = /(^|")type"?\s*:\s*["']?(collection|spec)\.insomnia\.rest\/5/m;

async function isExport(source: string, { head, keys }: FormatContext): Promise<boolean> {
  const text = await head(source);
  const key = text.includes('__export_format') ? '__export_format' : VERSION_5.test(text) && 'type';
  return key !== false && (await keys(source)).includes(key);
}

export const insomnia: Format = {
  name: 'insomnia',
  async detect(source, context) {
    return (await isExport(source, context)) && { name: basename(sourceLabel(source)).replace(EXTENSION, '') };
  },
  async find(tree, context) {
    const found = [];
    for (const file of filesBelow(tree)) if (EXTENSION.test(file) && (await isExport(file, context))) found.push(file);
    return found;
  },
  async readEnvironment(text, file) {
    const isOwn = text.includes('__export_format') || text.includes('.insomnia.rest/5');
    return isOwn ? (await import('./export')).readEnvironments(text, file) : undefined;
  },
  async load(source, { read }) {
    return read(source, (await import('./export')).readExport);
  },
};
