import {
  type AssignmentProperty,
  type Declaration,
  type Identifier,
  type ImportDeclaration,
  type Literal,
  type Pattern,
  type Program,
  parse,
} from 'acorn';

const nameOf = (node: Identifier | Literal) => JSON.stringify(node.type === 'Identifier' ? node.name : node.value);

/**
 * Turns `import` into `require`, and `export` into members of `exports`. Every line keeps its number. Unlike in a real
 * module, an import runs where it stands, and a name is exported with the value that it has at the end.
 */
export function toCommonJs(source: string): string {
  let tree: Program;
  try {
    tree = parse(source, {
      ecmaVersion: 'latest',
      allowImportExportEverywhere: true,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    });
  } catch {
    // QuickJS reports the syntax error, with its line.
    return source;
  }
  let text = '';
  let copied = 0;
  let ending = '';
  const replace = (start: number, end: number, code: string) => {
    text += source.slice(copied, start) + code + source.slice(start, end).replace(/[^\n]/g, '');
    copied = end;
  };

  for (const node of tree.body) {
    const { start, end } = node;
    if (node.type === 'ImportDeclaration') replace(start, end, imports(node));
    else if (node.type === 'ExportAllDeclaration') {
      const all = `require(${node.source.raw})`;
      replace(
        start,
        end,
        node.exported ? `exports[${nameOf(node.exported)}] = ${all};` : `Object.assign(exports, ${all});`,
      );
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const name = declaration.type.endsWith('Declaration') && (declaration as { id?: Identifier }).id?.name;
      replace(start, source.indexOf('default', start) + 'default'.length, name ? '' : 'exports.default =');
      if (name) ending += `exports.default = ${name};`;
      else replace(end, end, ';');
    } else if (node.type === 'ExportNamedDeclaration') {
      const { declaration, specifiers, source: from } = node;
      replace(start, declaration?.start ?? end, ';');
      for (const name of declaration ? declaredBy(declaration) : []) ending += `exports.${name} = ${name};`;
      for (const { local, exported } of specifiers) {
        const value = from ? `require(${from.raw})[${nameOf(local)}]` : (local as Identifier).name;
        ending += `exports[${nameOf(exported)}] = ${value};`;
      }
    }
  }
  return text + source.slice(copied) + (ending && `\n;${ending}`);
}

function imports({ source, specifiers }: ImportDeclaration): string {
  const all = `require(${source.raw})`;
  const bindings = specifiers.map((each) => {
    if (each.type === 'ImportSpecifier') return `${each.local.name} = ${all}[${nameOf(each.imported)}]`;
    // The default of a CommonJS or JSON file is all of it.
    return `${each.local.name} = ${each.type === 'ImportDefaultSpecifier' ? `${all}.default ?? ${all}` : all}`;
  });
  return bindings.length > 0 ? `const ${bindings.join(', ')};` : `${all};`;
}

function declaredBy(declaration: Declaration): string[] {
  return declaration.type === 'VariableDeclaration'
    ? declaration.declarations.flatMap(({ id }) => namesIn(id))
    : [declaration.id.name];
}

function namesIn(pattern: Pattern | AssignmentProperty | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
