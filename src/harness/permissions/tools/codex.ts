// https://learn.chatgpt.com/docs/agent-configuration/rules. Starlark has Python's syntax.
import { broken, type Document } from '../../../formats/document.ts';
import { childrenOf, type PythonNode, parsePython, stringParts } from '../../../formats/python.ts';
import { fieldsOf, listOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { openAll, type SettingsFile } from '../../agents/settings.ts';
import { ruleFrom } from '../entries.ts';
import { type Effect, EVERYTHING, type PermissionRule } from '../rule.ts';

const EFFECTS: Readonly<Record<string, Effect>> = { forbidden: 'deny', prompt: 'ask', allow: 'allow' };
/** An allowed command runs outside the sandbox, so to allow a shell is to allow everything. */
const ANY_COMMAND = /^((\S*\/)?((ba|z)?sh|env|sudo)( -l?c)?)?$/;
const MAX_ALTERNATIVES = 256;

function constantOf(node: PythonNode | undefined, constants: Map<string, unknown>): unknown {
  if (node?.name === 'VariableName') return constants.get(node.text);
  if (node?.name === 'String') return stringParts(node).join('');
  return childrenOf(node).flatMap((item) => (/^\W$/.test(item.name) ? [] : [constantOf(item, constants)]));
}

/** The keyword arguments of each prefix_rule. */
function parseRules(text: string): Document {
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

export const readCodexRuleFiles = (tree: Tree): SettingsFile[] => openAll(tree, '.codex/rules/*.rules', parseRules);

export const readCodexRules = (tree: Tree): PermissionRule[] =>
  readCodexRuleFiles(tree).flatMap((file) =>
    listOf(file.data).flatMap((rule, index) => {
      const { pattern, decision = 'allow' } = fieldsOf(rule);
      const effect = EFFECTS[`${decision}`];
      const commands = listOf(pattern).reduce<string[]>(
        (starts, word) =>
          starts.flatMap((start) => stringsOf(word).map((one) => `${start} ${one}`.trim())).slice(0, MAX_ALTERNATIVES),
        [''],
      );
      return commands.flatMap((text) => {
        const covered = effect === 'allow' && ANY_COMMAND.test(text) ? EVERYTHING : `${text} *`;
        return effect && text
          ? [ruleFrom('codex', { text, folder: file.folder, at: file.at([index]) }, effect, 'shell', covered)]
          : [];
      });
    }),
  );
