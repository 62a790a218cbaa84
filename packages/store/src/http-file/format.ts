import { type Directory, filesBelow } from '../files/tree';
import type { Format } from '../workspace/format';

const HTTP_FILE = /\.(http|rest)$/i;
const FIRST_STATEMENT = /^[ \t]*(?!#|\/\/)\S.*/m;
const REQUEST_OR_VARIABLE =
  /^\s*((GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|GRAPHQL|WEBSOCKET) +(http|ws|\/|\{\{)|@[\w.-]+ *=)/;

const httpFilesBelow = (tree: Directory) => filesBelow(tree).filter((file) => HTTP_FILE.test(file));

export const httpFile: Format = {
  name: 'http',
  async detect(source, { kind, head }) {
    if (kind === 'file' && HTTP_FILE.test(source))
      return { name: source.replace(/.*[\\/]/s, '').replace(HTTP_FILE, '') };
    return REQUEST_OR_VARIABLE.test(FIRST_STATEMENT.exec(await head(source))?.[0] ?? '');
  },
  find: (tree) => (httpFilesBelow(tree).length > 0 ? [tree.path] : []),
  async load(source, context) {
    const { readWorkspace } = await import('./workspace');
    if (context.kind !== 'folder') return readWorkspace([source], context);
    const { tree, skipped } = await context.tree(source);
    const { warnings = [], ...contents } = await readWorkspace(httpFilesBelow(tree), context);
    return { ...contents, warnings: [...warnings, ...skipped] };
  },
};
