// The walls that no import shows. Biome checks the imports, and that they form no circle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../apps/mcp-cli/src/cli/program';

const PACKAGES = join(import.meta.dirname, '../packages');

/** The lines of the libraries' source that match, as `file: line`. */
function linesMatching(pattern, packages = readdirSync(PACKAGES)) {
  return packages
    .flatMap((name) =>
      readdirSync(join(PACKAGES, name, 'src'), { recursive: true }).map((file) => join(name, 'src', file)),
    )
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      readFileSync(join(PACKAGES, file), 'utf8')
        .split('\n')
        .filter((line) => pattern.test(line))
        .map((line) => `${file.replaceAll('\\', '/')}: ${line.trim()}`),
    );
}

const optionsOf = (command) => [...command.options, ...command.commands.flatMap(optionsOf)];

test('no library names a flag', () => {
  const flags = new Set(optionsOf(createProgram()).map(({ long }) => long));
  expect(linesMatching(new RegExp(`(?<![-\\w])(${[...flags].join('|')})(?![-\\w:)])`))).toEqual([]);
});

test('no library reads the command line or ends the process', () => {
  expect(linesMatching(/\bprocess\.(argv|exit\(|exitCode)/).filter((line) => !line.includes('/guest/'))).toEqual([]);
});

test('only the folder `show` says that text may be shown', () => {
  const casts = linesMatching(
    /\bas (Shown|ShownBytes)\b|\b[rR]edactor\.(label|text|url|body|bodyAsync|code|headers)\(/,
    ['engine'],
  );
  expect(casts).not.toEqual([]);
  expect(casts.filter((line) => !line.startsWith('engine/src/show/'))).toEqual([]);
});
