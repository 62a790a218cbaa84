import { resolve } from 'node:path';
import { type Dialect, type Folder, PosternError, type SavedRequest } from '@postern/runner/model';
import { type Directory, filesBelow } from '../files/tree';
import { sourceLabel } from '../files/url';
import { isRecord } from '../files/values';
import type { Contents, Format, FormatContext } from './format';
import { checkContents } from './plugin-contents';

type Draft<T> = Omit<T, 'id' | 'name' | 'items' | 'dialect'> & { id?: string; name?: string };
type FolderDraft = Draft<Folder> & { items: (FolderDraft | Draft<SavedRequest>)[] };
type CollectionDraft = FolderDraft & { dialect?: Partial<Dialect> };

/** A format as a plugin writes it. Ids and names may be left out, and a dialect lists only where it is not Postman's. */
export type PluginFormat = Format<Omit<Contents, 'collections'> & { collections: CollectionDraft[] }>;

const nothing = async () => undefined;

/** Makes a plugin's format behave as a built-in one: it gives the whole model, or an error that names it. */
export function checkedFormat(format: Format<unknown>, index: number): Format {
  const isNamed = isRecord(format) && typeof format.name === 'string' && format.name !== '';
  if (!isNamed || typeof format.detect !== 'function' || typeof format.load !== 'function') {
    const which = isNamed ? `The format "${format.name}"` : `Format ${index + 1}`;
    throw new PosternError('invalid_plugin', `${which} needs a name, and the functions detect and load. Correct it.`);
  }
  const { name, plugin } = format;
  const subject = `The format "${name}"${plugin ? ` of the plugin ${plugin}` : ''}`;

  async function guarded<T>(step: string, source: string, call: () => T | Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      if (error instanceof PosternError) throw error;
      const reason = (error instanceof Error ? error.message : String(error)).replaceAll(source, sourceLabel(source));
      const message = `${subject} failed to ${step} ${sourceLabel(source)}: ${reason}${placeOfSlip(error)}`;
      throw new PosternError('plugin_failed', message, { cause: error });
    }
  }

  return {
    name,
    async detect(source, context) {
      const claim: unknown = await guarded('detect', source, () => format.detect(source, context));
      if (!isRecord(claim)) return Boolean(claim);
      const { root, name } = claim;
      return { ...(typeof root === 'string' && { root: resolve(root) }), ...(typeof name === 'string' && { name }) };
    },
    find: (tree, context) =>
      guarded('search', tree.path, async () =>
        ((await (format.find ? format.find(tree, context) : claimedFiles(format, tree, context))) ?? []).map((path) =>
          resolve(tree.path, path),
        ),
      ),
    async load(source, context) {
      const contents = checkContents(await guarded('load', source, () => format.load(source, context)), subject);
      if (!contents.files) return contents;
      const files = contents.files.map((file) => resolve(context.root, file));
      for (const file of files) await context.track(file, nothing);
      return { ...contents, files: context.kind === 'file' ? [...new Set([source, ...files])] : files };
    },
  };
}

/** A file that `detect` cannot cope with is not the format's: a folder holds all kinds. */
async function claimedFiles(format: Format<unknown>, tree: Directory, context: FormatContext): Promise<string[]> {
  const asFile = { ...context, kind: 'file' } as const;
  const claims = async (file: string) => format.detect(file, asFile);
  const claimed: string[] = [];
  for (const file of filesBelow(tree)) if (await claims(file).catch(() => false)) claimed.push(file);
  return claimed;
}

/** These errors are slips in the plugin's code, whose author needs the line. Others are about the source. */
function placeOfSlip(error: unknown): string {
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return '';
  const [, file, line] = /^ +at (?!.*node:).*[/\\](.+):(\d+):\d+\)?$/m.exec(error.stack ?? '') ?? [];
  return file ? ` (${file}, line ${line})` : '';
}
