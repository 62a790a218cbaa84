import { mkdir, writeFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import { bundledPackages, licenseNotices, NOTICES_FILE } from '../../../packaging/licenses';

/** Turns `import('embedded:query-worker')` into the text of that thread's bundle, so that it needs no file of its own. */
export const embed: Plugin = {
  name: 'embed',
  setup(plugin) {
    let packages: string[] = [];
    plugin.onResolve({ filter: /^embedded:query-worker$/ }, () => ({ path: 'query-worker', namespace: 'embedded' }));
    plugin.onLoad({ filter: /./, namespace: 'embedded' }, async () => {
      const { outputFiles, metafile } = await build({
        entryPoints: ['src/query/worker/main.ts'],
        bundle: true,
        minify: true,
        platform: 'node',
        target: 'node20',
        legalComments: 'none',
        write: false,
        metafile: true,
      });
      packages = bundledPackages(metafile);
      return { contents: outputFiles.map((file) => file.text).join(''), loader: 'text' };
    });
    plugin.onEnd(async () => {
      await mkdir('dist', { recursive: true });
      await writeFile(NOTICES_FILE, licenseNotices(packages));
    });
  },
};
