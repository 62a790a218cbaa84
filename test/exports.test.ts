// What a library exports must keep working for good. After a deliberate change: `pnpm vitest run test/exports -u`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** The names that a source file exports, types included. */
function exportsOf(path) {
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram([path], options);
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  return symbols.map(({ name }) => name).sort();
}

test.each(['engine', 'protocol', 'runner', 'store'])(
  'the exports of @postern/%s are pinned, and in its README',
  async (name) => {
    const folder = join(import.meta.dirname, '../packages', name);
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    const lines = [];
    for (const [entry, targets] of Object.entries(JSON.parse(read('package.json')).exports)) {
      const values = Object.keys(await import(join(folder, targets.default)));
      const types = exportsOf(join(folder, targets['postern-source'])).filter((name) => !values.includes(name));
      lines.push(entry, ...values.sort().map((name) => `  ${name}`), ...types.map((name) => `  type ${name}`));
      expect(values.filter((name) => !read('README.md').includes(`\`${name}\``))).toEqual([]);
    }
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(join(folder, 'exports.txt'));
  },
);
