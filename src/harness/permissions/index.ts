import type { Location } from '../../base/location.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { openDefinitions } from '../agents/definitions.ts';
import { type Fault, readSettings } from '../agents/settings.ts';
import { readIgnoreRules } from './ignore-files.ts';
import { EVERYTHING, type PermissionRule } from './rule.ts';
import { readListedRules, readSwitches, SETTINGS_KINDS, type Switch } from './switches.ts';
import { readClaudeRules } from './tools/claude.ts';
import { readCodexRuleFiles, readCodexRules } from './tools/codex.ts';
import { readCursorRules } from './tools/cursor.ts';
import { readGeminiRules } from './tools/gemini.ts';
import { readOpenCodeRules, readRulesyncRules } from './tools/opencode.ts';
import { readVsCodeRules } from './tools/vscode.ts';

export interface Permissions {
  /** Deny and ask rules. */
  rules: PermissionRule[];
  /** Switches, and each blanket allow as one more. */
  switches: Switch[];
  /** The settings files that their tools would reject. */
  rejected: Fault[];
  /** The skills and commands that pre-approve every shell command. */
  shellGrants: Location[];
}

const READERS: ((tree: Tree) => PermissionRule[])[] = [
  readClaudeRules,
  readCursorRules,
  readCodexRules,
  readGeminiRules,
  readVsCodeRules,
  readOpenCodeRules,
  readIgnoreRules,
  readListedRules,
];

/** What it costs to allow all of an action. To allow all reading or fetching costs nothing. */
const BLANKETS = new Map([
  [EVERYTHING, { key: 'every shell command allowed', rule: 'blanket-allow' }],
  ['shell', { key: 'every shell command allowed', rule: 'blanket-allow' }],
  ['PowerShell', { key: 'every PowerShell command allowed', rule: 'blanket-allow' }],
  ['edit', { key: 'every edit allowed', rule: 'loosened' }],
  ['write', { key: 'every edit allowed', rule: 'loosened' }],
]);

const RUNS_ANY_COMMAND = /^((?:ba|z)?sh|eval|sudo)( -l?c)? \*$/;

function blanketIn({ tool, folder, path, line, effect, action, pattern, written }: PermissionRule): Switch[] {
  const runner = action === 'shell' ? RUNS_ANY_COMMAND.exec(pattern)?.[1] : undefined;
  const indirect = runner ? { key: `every command allowed through ${runner}`, rule: 'loosened' } : undefined;
  const blanket = /^\*( \*)?$/.test(pattern) ? BLANKETS.get(action) : indirect;
  return blanket && effect === 'allow'
    ? [{ ...blanket, tool, folder, path, line, strength: -1, state: `"${written}" is allowed without asking` }]
    : [];
}

const shellGrantsIn = (tree: Tree): Location[] =>
  openDefinitions(tree, 'allowed-tools')
    .filter(({ data }) =>
      stringsOf(fieldsOf(data)['allowed-tools']).some((tools) => /(^|[\s,])Bash(\(:?\*\))?($|[\s,])/.test(tools)),
    )
    .map(({ at }) => at(['allowed-tools']));

export const readPermissions = derived('permissions', (tree): Permissions => {
  const generated = READERS.flatMap((read) => read(tree));
  const keyOf = ({ effect, action, pattern }: PermissionRule): string => `${effect} ${action} ${pattern}`;
  const committed = new Set(generated.map(keyOf));
  const all = [...generated, ...readRulesyncRules(tree).filter((rule) => !committed.has(keyOf(rule)))];
  const files = [...SETTINGS_KINDS.flatMap((kind) => readSettings(tree, kind)), ...readCodexRuleFiles(tree)];
  return {
    rules: all.filter(({ effect }) => effect !== 'allow'),
    switches: [...readSwitches(tree), ...all.flatMap(blanketIn)],
    rejected: files.flatMap(({ fault }) => fault ?? []),
    shellGrants: shellGrantsIn(tree),
  };
});
