// Codex's rule files. Starlark has Python's syntax.
import { broken, type Document } from './document.ts';
import { childrenOf, type PythonNode, parsePython, stringParts } from './python.ts';

function constantOf(node: PythonNode | undefined, constants: Map<string, unknown>): unknown {
  if (node?.name === 'VariableName') return constants.get(node.text);
  if (node?.name === 'String') return stringParts(node).join('');
  return childrenOf(node).flatMap((item) => (/^\W$/.test(item.name) ? [] : [constantOf(item, constants)]));
}

/** The keyword arguments of each prefix_rule. */
export function parseStarlarkRules(text: string): Document {
  const { root, error } = parsePython(text);
  if (error) return broken(error.message, error.line);
  const constants = new Map<string, unknown>();
  const rules = childrenOf(root).flatMap(({ name, children: [first, , assigned], line }) => {
    if (name === 'AssignStatement' && first) constants.set(first.text, constantOf(assigned, constants));
    const [callee, { children: args = [] } = {}] = childrenOf(first);
    const named = args.flatMap((one, index) =>
      one.name === 'AssignOp' ? [[args[index - 1]?.text, constantOf(args[index + 1], constants)]] : [],
    );
    return callee?.text === 'prefix_rule'
      ? [{ pattern: constantOf(args[1], constants), ...Object.fromEntries(named), line }]
      : [];
  });
  return { data: rules, lineOf: ([index]) => rules[Number(index)]?.line };
}
