import { AGENTS, agentNamed, type SettingsKind } from '../../catalog/agents.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { openDefinitions } from '../agents/definitions.ts';
import { type Fault, openSettings, type SettingsFile } from '../agents/settings.ts';
import { readClaudeRules } from './readers/claude.ts';
import { readCodexRules } from './readers/codex.ts';
import { readCursorCliRules, readCursorIdeRules } from './readers/cursor.ts';
import { readGeminiRules } from './readers/gemini.ts';
import { readIgnoreRules } from './readers/ignore.ts';
import { readOpenCodeRules, readRulesyncRules } from './readers/opencode.ts';
import { readVsCodeRules } from './readers/vscode.ts';
import { EVERYTHING, type PermissionRule } from './rule.ts';
import { claudeLike, readListedRules, readSwitches, type Switch, subagentModes } from './switches.ts';

export interface Permissions {
  /** Deny and ask rules. */
  rules: PermissionRule[];
  /** Switches, and each blanket allow as one more. */
  switches: Switch[];
  /** The settings files that their tools would reject. */
  rejected: Fault[];
}

const READERS: Record<
  NonNullable<SettingsKind['rules']>,
  (agent: string, files: SettingsFile[]) => PermissionRule[]
> = {
  claude: readClaudeRules,
  'cursor-cli': readCursorCliRules,
  'cursor-ide': readCursorIdeRules,
  codex: readCodexRules,
  gemini: readGeminiRules,
  vscode: readVsCodeRules,
  opencode: readOpenCodeRules,
  rulesync: readRulesyncRules,
  ignore: readIgnoreRules,
};

/** What it costs to allow all of an action. To allow all reading costs nothing. */
const BLANKETS = new Map<string, Pick<Switch, 'key' | 'rule' | 'within'>>([
  [EVERYTHING, { key: 'every shell command allowed', rule: 'blanket-allow' }],
  ['shell', { key: 'every shell command allowed', rule: 'blanket-allow' }],
  ['PowerShell', { key: 'every PowerShell command allowed', rule: 'blanket-allow' }],
  ['fetch', { key: 'every host allowed', rule: 'sandbox', within: 'sandbox.enabled' }],
  ['edit', { key: 'every edit allowed', rule: 'loosened' }],
  ['write', { key: 'every edit allowed', rule: 'loosened' }],
]);

const EVERYTHING_OF_A_KIND = /^\*( \*)?$|^[./~]\/\*\*$/;
const RUNS_ANY_COMMAND = /^((?:ba|z)?sh|env|eval|sudo)( -l?c)? \*$/;

function blanketIn({ tool, folder, path, line, effect, action, pattern, written }: PermissionRule): Switch[] {
  const runner = action === 'shell' ? RUNS_ANY_COMMAND.exec(pattern)?.[1] : undefined;
  const indirect = runner ? { key: `every command allowed through ${runner}`, rule: 'loosened' as const } : undefined;
  // Only "WebFetch(domain:*)" opens the sandbox's network too, and not a bare "WebFetch".
  const isAll = EVERYTHING_OF_A_KIND.test(pattern) && (action !== 'fetch' || written.includes('domain:'));
  const blanket = isAll ? BLANKETS.get(action) : indirect;
  return blanket && effect === 'allow'
    ? [{ ...blanket, tool, folder, path, line, strength: -1, found: { is: 'allowed', text: written } }]
    : [];
}

/** A new skill may ask for what it needs; one that was there should not come to do so unnoticed. */
const shellGrantsIn = (tree: Tree): Switch[] =>
  claudeLike().flatMap((tool) =>
    openDefinitions(tree, tool, 'allowed-tools')
      .filter(({ data }) =>
        stringsOf(fieldsOf(data)['allowed-tools']).some((tools) => /(^|[\s,])Bash(\(:?\*\))?($|[\s,])/.test(tools)),
      )
      .map(({ at, folder, name }) => ({
        ...at(['allowed-tools']),
        ...{ tool, folder, key: `allowed-tools of ${name}`, rule: 'loosened', strength: -1, isOfEditedFile: true },
        found: { is: 'holds', text: 'Bash' },
      })),
  );

export const readPermissions = derived('permissions', (tree): Permissions => {
  const kinds = Object.entries(AGENTS).flatMap(([agent, { settings = [] }]) =>
    settings.map((kind) => ({ agent, kind, files: openSettings(tree, kind) })),
  );
  const written = kinds.flatMap(({ agent, kind, files }) => [
    ...(kind.rules ? READERS[kind.rules](agent, files) : []),
    ...readListedRules(agent, kind, files),
  ]);
  const keyOf = ({ effect, action, pattern }: PermissionRule): string => `${effect} ${action} ${pattern}`;
  const isSource = ({ tool }: PermissionRule): boolean => agentNamed(tool).isSource === true;
  const generated = new Set(written.filter((rule) => !isSource(rule)).map(keyOf));
  const all = written.filter((rule) => !isSource(rule) || !generated.has(keyOf(rule)));
  const switches = kinds.flatMap(({ agent, kind, files }) => readSwitches(agent, kind, files));
  return {
    rules: all.filter(({ effect }) => effect !== 'allow'),
    switches: [...switches, ...subagentModes(tree), ...shellGrantsIn(tree), ...all.flatMap(blanketIn)],
    rejected: kinds.flatMap(({ files }) => files).flatMap(({ fault }) => fault ?? []),
  };
});
