import { type AnyNode, type CallExpression, type MemberExpression, type Node, parse } from 'acorn';
import { ancestor } from 'acorn-walk';

/** Postman passes these to a script as arguments, so `var responseBody = JSON.parse(responseBody)` works there. */
const ARGUMENTS = /^(tests|globals|environment|data|request|response(Body|Code|Cookies|Headers|Time)|iteration)$/;

export interface Analysis {
  body: string;
  /** It uses `await` at the top level. */
  isAsync: boolean;
  /** The globals that it declares again with `var`. */
  parameters: string[];
}

const isFunction = (node: Node) => node.type.includes('Function');

/**
 * QuickJS does not report a rejection that nobody handles. So each call whose result is thrown away is wrapped in
 * `__watch(...)`, which fails the script if that result is a promise and it rejects. Nor does its `stack` start
 * with the error's message, which `__headed(...)` adds.
 */
export function analyze(source: string): Analysis {
  let isAsync = false;
  const parameters = new Set<string>();
  // At one place, calls close before others open, and the outer one opens first.
  const insertions: [at: number, text: string, order: number][] = [];
  const wrap = ({ start, end }: Node, callee: string) =>
    insertions.push([start, `${callee}(`, -end], [end, ')', -source.length - 1]);
  const noteAwait = (ancestors: Node[]) => {
    isAsync ||= !ancestors.some(isFunction);
  };

  try {
    const tree = parse(source, {
      ecmaVersion: 'latest',
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      preserveParens: true,
    });
    ancestor(tree, {
      AwaitExpression: (_node, _state, ancestors) => noteAwait(ancestors),
      ForOfStatement: (node, _state, ancestors) => node.await && noteAwait(ancestors),
      VariableDeclaration({ kind, declarations }, _state, ancestors) {
        if (kind !== 'var' || ancestors.some(isFunction)) return;
        for (const { id } of declarations)
          if (id.type === 'Identifier' && ARGUMENTS.test(id.name)) parameters.add(id.name);
      },
      MemberExpression(node, _state, ancestors) {
        if (readsStack(node, ancestors)) wrap(node.object, '__headed');
      },
      ExpressionStatement(statement) {
        let { expression } = statement;
        while (expression.type === 'ParenthesizedExpression') expression = expression.expression;
        if (expression.type !== 'CallExpression' && expression.type !== 'NewExpression') return;
        wrap(expression, '__watch');
        const callback = expression.type === 'CallExpression' && asyncLoopBody(expression);
        if (callback) wrap(callback, '__watch.each');
      },
    });
  } catch {
    // QuickJS reports the syntax error, with its line.
    return { body: source, isAsync: /\bawait\b/.test(source), parameters: [] };
  }

  let body = '';
  let copied = 0;
  for (const [at, text] of insertions.sort((a, b) => a[0] - b[0] || a[2] - b[2])) {
    // The space keeps `else(f)()` apart from the name.
    body += `${source.slice(copied, at)} ${text}`;
    copied = at;
  }
  return { body: body + source.slice(copied), isAsync, parameters: [...parameters] };
}

/** Whether this is `x.stack`, in a place where `x` can be wrapped in a call. */
function readsStack({ object, property, computed, optional }: MemberExpression, ancestors: AnyNode[]): boolean {
  if (computed || property.type !== 'Identifier' || property.name !== 'stack' || object.type === 'Super') return false;
  const isCallee = (node: AnyNode, index: number) =>
    node.type === 'NewExpression' && node.callee === ancestors[index + 1];
  const mayShortCircuit =
    !optional && object.type !== 'Identifier' && ancestors.some(({ type }) => type === 'ChainExpression');
  return !mayShortCircuit && !ancestors.some(isCallee);
}

/** The callback of `list.forEach(async ...)`, whose promises `forEach` drops. */
function asyncLoopBody({ callee, arguments: [first] }: CallExpression): AnyNode | undefined {
  const name = callee.type === 'MemberExpression' && callee.property.type === 'Identifier' && callee.property.name;
  return name === 'forEach' && first && 'async' in first && first.async ? first : undefined;
}
