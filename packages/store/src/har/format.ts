import { basename } from 'node:path';
import { filesBelow } from '../files/tree';
import { sourceLabel } from '../files/url';
import type { Format } from '../workspace/format';

const EXTENSION = /\.har(\.gz)?$/i;
const LOG = /"log"\s*:\s*\{/;
const LOG_MEMBER = /"(entries|creator|pages)"\s*:/;

export const har: Format = {
  name: 'har',
  async detect(source, { kind, head, keys }) {
    if (kind === 'folder') return false;
    const text = await head(source);
    if (!LOG.test(text) || !(EXTENSION.test(source) || LOG_MEMBER.test(text))) return false;
    return (await keys(source)).includes('log') && { name: recordingName(source) };
  },
  find: (tree) => filesBelow(tree).filter((file) => EXTENSION.test(file) && !basename(file).startsWith('.')),
  async load(source, { read }) {
    return read(source, (await import('./recording')).readRecording);
  },
};

const recordingName = (source: string) => basename(sourceLabel(source)).replace(EXTENSION, '');
