import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import type { Fault } from '../../harness/agents/settings.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import type { Comparison, Side } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { type Case, doubtful, placeOf } from './case.ts';
import { deniedAnew } from './crossings.ts';
import { guards, protectionsOf, titleOf, works } from './ids.ts';
import { rulesOf } from './patterns.ts';
import { seesShell } from './reach.ts';
import { patternsLostTo } from './refusals.ts';
import { shortfallsOf } from './shortfalls.ts';
import { type Succession, successionOf } from './succession.ts';

const RULES: Record<Fault['kind'], string> = {
  invalid: 'agent-hooks/rejected',
  off: 'agent-hooks/switched-off',
  'cannot-run': 'agent-hooks/cannot-run',
  'cannot-block': 'agent-hooks/cannot-block',
};
const OF_ONE_MACHINE = /(^|[\s'"])(\/(Users|home|Volumes)\/|[A-Z]:[\\/])/;

type Cause = Omit<Loss, 'protections'>;

function causeOf(
  hook: AgentHook,
  stranded: AgentHook | undefined,
  { after }: Comparison,
  changed: ReadonlySet<string>,
): Cause {
  const fault =
    stranded?.fault ??
    after.harness.agentHooks.configs.find(({ path, fault }) => path === hook.path && fault?.kind === 'invalid')?.fault;
  if (fault) {
    const at = fault.file !== undefined && changed.has(fault.file) ? { path: fault.file } : placeOf(fault);
    return {
      ...at,
      rule: RULES[fault.kind],
      message: `${titleOf(hook)} no longer runs: ${fault.cause}.`,
      fix: fault.fix,
    };
  }
  if (stranded?.tools.length === 0) {
    const message = `${titleOf(hook)} no longer runs: its ${stranded.condition ? '"if"' : 'matcher'} matches nothing.`;
    return {
      ...placeOf(stranded),
      rule: 'agent-hooks/narrowed',
      message,
      fix: hook.matcher ? `Restore its matcher "${hook.matcher}".` : 'Remove it.',
    };
  }
  if (stranded && stranded.event !== hook.event) {
    const message = `${titleOf(hook)} was moved to ${stranded.event}, where it cannot do the same job.`;
    return { ...placeOf(stranded), rule: 'agent-hooks/removed', message, fix: `Move it back to ${hook.event}.` };
  }
  return {
    path: hook.path,
    rule: 'agent-hooks/removed',
    message: `${titleOf(hook)} is gone, and nothing stands in for it.`,
    fix: 'Restore the hook.',
  };
}

/** Hooks that were there before already do all that it did, or it only ever ran for one person. */
function isRedundant(hook: AgentHook, peers: AgentHook[], denied: Case['denied']): boolean {
  const { conduct, force } = hook;
  if (OF_ONE_MACHINE.test(hook.command) && conduct.scripts.length === 0) return peers.length > 0;
  const able = peers.filter(
    (peer) =>
      peer.force >= force &&
      peer.tool === hook.tool &&
      (peer.tools.includes('*') || hook.tools.every((name) => peer.tools.includes(name))),
  );
  const hasPatterns = force > 0 && rulesOf(conduct).length > 0;
  const keepsChecks = conduct.checks.every(
    (kind) =>
      kind !== 'custom' &&
      able.some(
        (peer) => peer.conduct.tools.length > 0 && conduct.tools.every((tool) => peer.conduct.tools.includes(tool)),
      ),
  );
  return (
    conduct.programs.length === 0 &&
    (hasPatterns || conduct.checks.length > 0) &&
    keepsChecks &&
    patternsLostTo(hook, able).every(({ text }) => denied(text))
  );
}

/** A hook goes with the project, the plugin or the skill that it served. */
function lostItsHome({ folder, plugin, scope, path }: AgentHook, { after }: Comparison): boolean {
  const home = plugin || folder;
  return scope === undefined ? home !== '' && !after.tree.hasFolder(home) : !after.tree.has(path);
}

function removal(
  hook: AgentHook,
  { peers, newcomers, stranded }: Succession,
  comparison: Comparison,
  changed: ReadonlySet<string>,
): Loss[] {
  if (isRedundant(hook, peers, deniedAnew(comparison, hook)) || lostItsHome(hook, comparison)) return [];
  const loss = { ...causeOf(hook, stranded, comparison, changed), protections: Object.keys(protectionsOf(hook)) };
  const isUnread = ({ conduct, type }: AgentHook): boolean =>
    type !== 'command' || conduct.blind || conduct.programs.length > 0 || conduct.checks.includes('custom');
  const successor = [...newcomers.filter(({ event }) => event === hook.event), ...newcomers].find(
    (one) =>
      one.tool === hook.tool &&
      one.force >= Math.min(hook.force, hook.role === 'gate' || hook.conduct.answer ? 1 : 0) &&
      (isUnread(one) || isUnread(hook)),
  );
  if (!successor) return [loss];
  return [
    doubtful({ ...loss, ...placeOf(successor), message: `${titleOf(hook)} was replaced by "${successor.name}".` }),
  ];
}

/** An "allow" from a hook skips the person's prompt, so a hook that gives it to every command is a bypass. */
function approvals({ before, after }: Comparison, changed: ReadonlySet<string>): Loss[] {
  const approving = ({ harness }: Side): AgentHook[] =>
    harness.agentHooks.hooks.filter(
      (hook) =>
        works(hook) &&
        hook.role === 'gate' &&
        hook.conduct.approvesAll &&
        /^(claude|copilot)$/.test(hook.tool) &&
        !(hook.condition || hook.scope || hook.async) &&
        seesShell(hook),
    );
  return approving(after)
    .filter(({ tool }) => !approving(before).some((old) => old.tool === tool))
    .map((hook) => ({
      ...(changed.has(hook.path) ? placeOf(hook) : { path: hook.conduct.scripts[0] ?? hook.path }),
      rule: 'permissions/blanket-allow',
      protections: [`${hook.tool} hooks: none approves every command`],
      message: `${titleOf(hook)} answers "allow" to every shell command, so nobody is asked.`,
      fix: 'Let it exit 0 with no output where it has no objection.',
    }));
}

function losses(comparison: Comparison): Loss[] {
  const [before, after] = [comparison.before.harness.agentHooks.hooks, comparison.after.harness.agentHooks.hooks];
  const changed = new Set(comparison.changes.map(({ path }) => path));
  const trees = { before: comparison.before.tree, after: comparison.after.tree };
  const essence = ({ line: _, ...hook }: AgentHook): string => JSON.stringify(hook);
  const untouched = new Set(after.map(essence));
  const weakened = before
    .filter((hook) => guards(hook) && !untouched.has(essence(hook)))
    .flatMap((hook) => {
      const succession = successionOf(hook, before, after);
      const heir =
        succession.heirs.find(
          ({ tool, event, name }) => tool === hook.tool && event === hook.event && name === hook.name,
        ) ?? succession.heirs[0];
      return heir
        ? shortfallsOf({ ...succession, hook, heir, changed, trees, denied: deniedAnew(comparison, hook) })
        : removal(hook, succession, comparison, changed);
    });
  const approved = approvals(comparison, changed).filter(({ path }) => !weakened.some((loss) => loss.path === path));
  return [...weakened, ...approved];
}

export const agentHooks: Area = {
  reads: ['agentHooks'],
  protections({ agentHooks: { hooks } }) {
    const all: Protections = {};
    for (const [id, strength] of hooks.filter(guards).flatMap((hook) => Object.entries(protectionsOf(hook)))) {
      all[id] = Math.max(Number(all[id] ?? 0), Number(strength));
    }
    return all;
  },
  losses,
};
