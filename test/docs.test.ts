// Fails when a generated part of the docs is stale. `pnpm docs:generate` writes them again.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../apps/mcp-cli/src/cli/program';
import { serve } from './support/cli';
import { tempDir } from './support/files';

const DOCS = join(import.meta.dirname, '../docs');
const read = (path) => readFileSync(join(DOCS, path), 'utf8');

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => (rows.length ? [row(head), row(head.map(() => '---')), ...rows.map(row)].join('\n') : []);
const section = (...blocks) => blocks.flat().filter(Boolean).join('\n\n');

function typeOf(schema) {
  const { type = 'any', anyOf, items, minimum, maximum } = schema;
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(' or ');
  if (items?.type) return `array of ${items.type}s`;
  if (minimum === undefined) return String(type);
  return `${type}, ${maximum === undefined ? `from ${minimum}` : `${minimum} to ${maximum}`}`;
}

function argumentRows({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([key, schema]) => [
    [`${code(prefix + key)}${required.includes(key) ? ' (required)' : ''}`, typeOf(schema), schema.description ?? ''],
    ...argumentRows(schema.items ?? schema, `${prefix}${key}${schema.items ? '[]' : ''}.`),
  ]);
}

function toolSection({ name, description, annotations, inputSchema }) {
  const hints = Object.keys(annotations).filter((key) => annotations[key] === true);
  return section(
    `### ${code(name)}`,
    description,
    hints.length > 0 && `Annotated with ${hints.map(code).join(', ')}.`,
    table(['Argument', 'Type', 'Meaning'], argumentRows(inputSchema)),
  );
}

async function allTools() {
  const cwd = tempDir({
    'shop.json': { info: { name: 'Shop' }, item: [{ name: 'Ping', request: 'http://shop.test' }] },
  });
  const tools = new Map();
  for (const mode of ['direct', 'search']) {
    const { client } = await serve(['shop.json', '-s', 'apis.json', '--allow-edits', '--tools', mode], { cwd });
    for (const tool of (await client.listTools()).tools) tools.set(tool.name, tool);
  }
  return [...tools.values()];
}

function commandSections(command, shared = new Set()) {
  const help = command.createHelp();
  const flagRows = (options) => options.map((option) => [code(option.flags), help.optionDescription(option)]);
  const key = ({ flags, description }) => flags + description;
  const own = command.options.filter((option) => !shared.has(key(option)));
  const inherited = command.options.filter((option) => shared.has(key(option)));
  const groups = new Set(own.map((option) => option.helpGroupHeading));
  const text = section(
    `### ${code(help.commandUsage(command))}`,
    command.description(),
    table(
      ['Argument', 'Meaning'],
      help.visibleArguments(command).map((item) => [code(item.name()), help.argumentDescription(item)]),
    ),
    ...[...groups].map((group) =>
      table(
        [group?.replace(/:$/, '') ?? 'Flag', 'Meaning'],
        flagRows(own.filter((option) => option.helpGroupHeading === group)),
      ),
    ),
    inherited.length > 0 && `As above: ${inherited.map(({ long }) => code(long)).join(', ')}.`,
  );
  for (const option of own) shared.add(key(option));
  return [text, ...command.commands.flatMap((child) => commandSections(child, shared))];
}

test('the reference is up to date', async () => {
  const reference = section(
    '# Reference',
    'Every flag and tool, written by `pnpm docs:generate` from their definitions.',
    '## Commands',
    commandSections(createProgram()),
    '## Tools',
    'A server offers those that its sources and flags call for, and perhaps one more for each API. `body`, `query` and\n`pathVariables` exist only with `--allow-edits`.',
    (await allTools()).map(toolSection),
  );
  await expect(`${reference}\n`).toMatchFileSnapshot(join(DOCS, 'reference.md'));
});

const LISTING = /(<!-- include (\S+) -->\n)[\s\S]*?(<!-- end -->)/g;
const pages = readdirSync(DOCS).filter((name) => name.endsWith('.md') && read(name).match(LISTING));

test.each(pages)('the listings in %s are those of their files', async (page) => {
  const listing = (_, start, path, end) => `${start}\`\`\`${extname(path).slice(1)}\n${read(path)}\`\`\`\n${end}`;
  await expect(read(page).replace(LISTING, listing)).toMatchFileSnapshot(join(DOCS, page));
});

test('no page holds the marks of an unfinished merge', () => {
  const isUnmerged = (name) => name.endsWith('.md') && /^(<{7}|(> ?){7})/m.test(read(name));
  expect(readdirSync(DOCS).filter(isUnmerged)).toEqual([]);
});
