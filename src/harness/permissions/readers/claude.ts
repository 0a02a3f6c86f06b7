// https://code.claude.com/docs/en/permissions
import { hookRulesOf } from '../../../catalog/agents.ts';
import { ruleMatches } from '../../../patterns/permission.ts';
import type { SettingsFile } from '../../agents/settings.ts';
import { type Entry, entriesAt, ruleFrom, splitRule } from '../entries.ts';
import { type Effect, EVERYTHING, hasBraces, type PermissionRule, syntaxOf, withNegations } from '../rule.ts';

const ACTIONS = new Map(
  Object.entries({ Bash: 'shell', Read: 'read', Edit: 'edit', Write: 'write', WebFetch: 'fetch', Task: 'Agent' }),
);
/** Claude Code accepts these and never consults them. */
const IGNORED = [
  // Read and Edit rules decide for the paths of these tools.
  /^(Write|MultiEdit|NotebookEdit|NotebookRead|Glob|Grep|LS)\((?!\*?\)$)/,
  // A tool's main field is no parameter.
  /^\w+\(\s*(command|file_path|url)\s*:(?!\*\)$)/,
  /^WebFetch\((?!\*?\)$|\s*\w+\s*:(?!\/))/,
  /^mcp__.*\(/,
];
/** "Tool(name:value)". Any other word before a colon is part of a command or of a skill's name. */
const PARAMETERS: Readonly<Record<string, RegExp>> = {
  shell: /^(run_in_background|dangerouslyDisableSandbox)\s*:\s*(.*)$/,
  Agent: /^(model|isolation|subagent_type|run_in_background)\s*:\s*(.*)$/,
};
const POWERSHELL_ALIASES: [RegExp, string][] = [
  [/^(gci|ls|dir)(?= |$)/, 'get-childitem'],
  [/^(ri|rm|del|rd|rmdir|erase)(?= |$)/, 'remove-item'],
];

function coversOf({ action, covers, pattern }: PermissionRule, spec: string): string[] {
  const [, parameter, value] = PARAMETERS[action]?.exec(spec.trim()) ?? [];
  if (parameter) return [`${parameter}:${value}`];
  // A bare "Read" reaches the whole machine, and "Read(**)" only the project.
  if (syntaxOf(action) === 'path' && pattern === EVERYTHING) return [spec.includes('**') ? '**' : '//**'];
  if (action !== 'shell' && action !== 'PowerShell') return covers.map((one) => one.replace(/^(\w+)\s*:\s*/, '$1:'));
  // A last " *" covers the bare command only where it is the one wildcard.
  const commands = pattern.split('*').length > 2 ? [pattern] : covers;
  if (action === 'shell') return commands;
  return commands.map((command) =>
    POWERSHELL_ALIASES.reduce((text, [alias, name]) => text.replace(alias, name), command.toLowerCase()),
  );
}

function rulesFrom(agent: string, entry: Entry, effect: Effect): PermissionRule[] {
  const { name = '', spec = '' } = splitRule(entry.text) ?? {};
  if (IGNORED.some((form) => form.test(entry.text.trim()))) return [];
  if (name.startsWith('mcp__'))
    return [ruleFrom(agent, entry, effect, 'mcp', name.slice(5).replace(/^((?!__|\*).)+$/, '$&__*'))];
  if (name.includes('*') ? effect === 'allow' : !/^[A-Z]/.test(name)) return [];
  // A glob for tools also stands for those that have another name as actions.
  const matched =
    name === '*'
      ? []
      : Object.keys(hookRulesOf(agent).tools ?? {}).filter(
          (tool) => ACTIONS.has(tool) && ruleMatches('command', name, tool),
        );
  return [...new Set([name, ...matched])].map((tool) => {
    const rule = ruleFrom(agent, entry, effect, ACTIONS.get(tool) ?? tool, spec.replace(/^\s*(domain|skill)\s*:/, ''));
    return { ...rule, covers: coversOf(rule, spec) };
  });
}

/** A "!" rule reaches only its own list, and no rule that starts at the top, the root or the home folder. */
export const readClaudeRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  (['deny', 'ask', 'allow'] as const).flatMap((effect) =>
    files.flatMap((file) =>
      withNegations(
        entriesAt([file], `permissions.${effect}`)
          .flatMap((entry) => rulesFrom(agent, entry, effect))
          .filter((rule) => !hasBraces(rule)),
        ({ covers }) => !covers.some((pattern) => /^[/~]/.test(pattern)),
      ),
    ),
  );
