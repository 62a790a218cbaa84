import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

export const NOTICES_FILE = 'dist/THIRD-PARTY-LICENSES.txt';

/** The folders of the packages that went into a bundle. */
export function bundledPackages({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => /^(?!\(disabled\)).*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
}

/** The name, version and licence of the package in each folder. */
export function licenseNotices(folders: Iterable<string>): string {
  return [...new Set([...new Set(folders)].map(notice))].sort().join('');
}

function notice(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license, licenses, author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).sort();
  const texts = files.filter((file) => /^(licen[cs]e|copying|notice)(?!.*\.[jt]s$)/i.test(file)).map(read);
  // Some older packages keep the text at the end of their README.
  const fromReadme = files
    .filter((file) => /^readme/i.test(file))
    .map((file) => /^.*copyright (\(c\)|©|&copy;|\d)[\s\S]*/im.exec(read(file))?.[0]);
  const text = texts.join('\n\n') || fromReadme[0] || `By ${author?.name ?? author ?? `the authors of ${name}`}.`;
  const kind = license?.type ?? license ?? licenses?.[0]?.type ?? 'see below';
  return `${'='.repeat(80)}\n${name} ${version} (${kind})\n\n${text}\n\n`;
}
