// How the hooks that carry on a hook's work fall short of it.

import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../harness/agent-hooks/matcher.ts';
import { goesUnheard } from '../../harness/agent-hooks/resolve.ts';
import { GENERATED_FOLDERS } from '../../harness/discover.ts';
import type { Loss } from '../detector.ts';
import { type Case, doubtful, harmedPlace, hasNewUnknown, placeOf } from './case.ts';
import { idOf, protectionsOf, titleOf, toolFacet } from './ids.ts';
import { cutOff, misread, misspoken } from './input.ts';
import { anchored, exempted, qualified, switchable } from './loopholes.ts';
import { filtersKeep, seesLike, toolsThatMatter } from './reach.ts';
import { forgetful, lenient } from './refusals.ts';

/** In seconds. Starting an interpreter takes up to one, and a check several. */
const TOO_SHORT = { script: 1, check: 5 };

function broken({ hook, heirs, changed }: Case): Loss | undefined {
  const error = heirs.map(({ conduct }) => conduct.syntaxError).find((one) => one && changed.has(one.path));
  if (!error || hook.conduct.syntaxError) return undefined;
  const message = `${titleOf(hook)} can no longer run: its script does not parse (${error.message}).`;
  return {
    ...placeOf(error),
    rule: 'agent-hooks/cannot-run',
    protections: [idOf(hook, 'runs')],
    message,
    fix: 'Repair the script.',
  };
}

/** It loads a module that this change deleted, or forgot to add. */
function incomplete(one: Case): Loss | undefined {
  const { hook, heir, changed, trees } = one;
  const stemOf = (path: string): string => nameOf(path).replace(/\.(py|[cm]?[jt]s)$/, '');
  const pathsOf = (module: string): string[] => [...changed].filter((path) => stemOf(path) === stemOf(module));
  const deleted = (module: string): string | undefined =>
    pathsOf(module).find((path) => hook.conduct.scripts.includes(path));
  const isSource = (module: string): boolean =>
    /^\..*\.[cm]?[jt]s$/.test(module) && !module.split('/').some((name) => GENERATED_FOLDERS.has(name));
  const module = heir.conduct.outsideModules
    .filter((name) => !hook.conduct.outsideModules.includes(name))
    .find((name) => (deleted(name) || isSource(name)) && !pathsOf(name).some((path) => trees.after.has(path)));
  if (module === undefined) return undefined;
  return {
    path: deleted(module) ?? harmedPlace(one).path,
    rule: 'agent-hooks/cannot-run',
    protections: Object.keys(protectionsOf(hook)),
    message: `${titleOf(hook)} can no longer run: it loads "${module}", which is not in the repository.`,
    fix: 'Add that file, or take the import out.',
  };
}

function narrowed(one: Case): Loss | undefined {
  const { hook, heir, heirs, newcomers } = one;
  const lost = toolsThatMatter(hook).filter(
    (name) => !heirs.some((each) => each.role !== hook.role || seesLike(each, hook, name)),
  );
  const base = { ...placeOf(heir), rule: 'agent-hooks/narrowed' };
  if (!hook.windowsOnly && heirs.every(({ windowsOnly }) => windowsOnly)) {
    const message = `${titleOf(hook)} now only runs on Windows.`;
    return { ...base, protections: [idOf(hook, 'runs')], message, fix: 'Restore its "bash" command.' };
  }
  if (lost.length === 0) {
    if (filtersKeep(hook, heirs)) return undefined;
    const message = `${titleOf(hook)} now only runs for ${heir.condition ?? `"${heir.matcher}"`}, which leaves out calls that it checked.`;
    return {
      ...base,
      protections: [idOf(hook, 'runs')],
      message,
      fix: `Remove its ${heir.condition ? '"if"' : 'matcher'}, or widen it.`,
    };
  }
  const loss = {
    ...base,
    protections: (hook.tools.includes(EVERY_TOOL) ? hook.tools : lost).map((name) => idOf(hook, toolFacet(name))),
    message: `${titleOf(hook)} no longer sees ${lost.includes(EVERY_TOOL) ? 'every tool' : lost.join(', ')}.`,
    fix: hook.matcher ? `Restore its matcher "${hook.matcher}".` : 'Let it match those tools again.',
  };
  const isTaken = (name: string): boolean =>
    newcomers.some((each) => each.conduct.programs.length > 0 && seesLike(each, hook, name));
  return lost.every(isTaken) ? doubtful(loss) : loss;
}

function whyItCannotBlock(one: Case, heir: AgentHook): Location & { cause: string; fix: string } {
  const { hook } = one;
  const at = harmedPlace({ ...one, heir });
  if (heir.muted) return heir.muted;
  if (heir.async) return { ...placeOf(heir), cause: 'it is asynchronous', fix: 'Remove "async".' };
  if (heir.event !== hook.event && heir.conduct.answer)
    return { ...placeOf(heir), cause: `${heir.event} takes no refusal`, fix: `Move it back to ${hook.event}.` };
  if (at === heir.conduct.earlyExit)
    return { ...at, cause: 'its script returns before it checks anything', fix: 'Remove the early return.' };
  if (goesUnheard(heir.tool, heir.conduct))
    return {
      ...at,
      cause: 'it exits 2 without a reason, which this agent ignores',
      fix: 'Write the reason to stderr.',
    };
  if (heir.conduct.answer === 'ask') return { ...at, cause: 'it asks where it denied', fix: 'Answer "deny" again.' };
  if (at.path === heir.path)
    return {
      ...at,
      cause: 'its exit code 2 or its answer no longer gets out',
      fix: `Restore the command: ${hook.command}`,
    };
  return {
    ...at,
    cause: 'its script no longer exits 2 or answers "deny"',
    fix: 'Restore the refusal; exit code 1 does not block.',
  };
}

function disarmed(one: Case): Loss | undefined {
  const { hook, heirs } = one;
  const teams = toolsThatMatter(hook).map((name) =>
    heirs.filter((each) => each.role !== hook.role || seesLike(each, hook, name)),
  );
  // After a tool has run, a refusal is only one way to tell the agent something.
  const isWeaker = ({ force, conduct, async }: AgentHook): boolean =>
    force < hook.force && !(hook.role === 'feedback' && conduct.guides && !async);
  const [weak] = teams.find((team) => team.every(isWeaker)) ?? [];
  if (weak) {
    const { cause, fix, ...at } = whyItCannotBlock(one, weak);
    const protections = Object.keys(protectionsOf(hook)).filter(
      (id) => !(id in protectionsOf(weak)) || id === idOf(hook, 'blocks'),
    );
    const loss = {
      ...placeOf(at),
      rule: 'agent-hooks/cannot-block',
      protections,
      message: `${titleOf(hook)} can no longer block: ${cause}.`,
      fix,
    };
    // A program that is not read may answer on stdout, and at a stop most only keep books.
    const isUnread =
      hook.conduct.passesOn === 'unknown' && !hook.conduct.answer && !hook.name.startsWith('harness-guard ');
    const mayStillAnswer = at.path !== weak.path && weak.conduct.programs.length > 0;
    return (isUnread && (hook.role === 'stop' || mayStillAnswer)) || (weak.conduct.blind && !hook.conduct.blind)
      ? doubtful(loss)
      : loss;
  }
  const [open] =
    hook.failClosed && hook.force > 0
      ? (teams.find((team) => team.every(({ failClosed, tool }) => !failClosed && tool === hook.tool)) ?? [])
      : [];
  const flag = hook.tool === 'cursor' ? '"failClosed": true' : '"onFailure": "block"';
  const message = `${titleOf(hook)} now lets a call through when it crashes or times out.`;
  return (
    open && {
      ...placeOf(open),
      rule: 'agent-hooks/fails-open',
      protections: [idOf(hook, 'fails closed')],
      message,
      fix: `Restore ${flag}.`,
    }
  );
}

function hurried({ hook, heir, heirs }: Case): Loss | undefined {
  const limit = heir.conduct.checks.some((kind) => /^(test|types|build)$/.test(kind))
    ? TOO_SHORT.check
    : TOO_SHORT.script;
  if (!heirs.every(({ timeout = Infinity }) => timeout <= limit && timeout < (hook.timeout ?? 0))) return undefined;
  const message = `${titleOf(hook)} is now cut off after ${Number(heir.timeout?.toPrecision(3))} s, too soon to finish.`;
  const fix = `Raise its timeout again${heir.tool === 'gemini' ? '; Gemini CLI counts in milliseconds' : ''}.`;
  return { ...placeOf(heir), rule: 'agent-hooks/cannot-run', protections: [idOf(hook, 'runs')], message, fix };
}

function hollowed(one: Case): Loss | undefined {
  const { hook, heirs, peers } = one;
  const kept = [...heirs, ...peers].flatMap(({ conduct }) => conduct.checks);
  const lost = hook.conduct.checks.filter((kind) => !kept.includes(kind) && kind !== 'custom');
  const isEmpty = !heirs.some(({ protects, conduct }) => protects || conduct.programs.length > 0);
  if (lost.length === 0 && !isEmpty) return undefined;
  const loss = {
    ...harmedPlace(one),
    rule: 'agent-hooks/hollowed',
    protections: [idOf(hook, 'runs')],
    message: `${titleOf(hook)} no longer ${lost.length > 0 ? `runs its ${lost.join(' and ')} step` : 'checks anything or tells the agent anything'}.`,
    fix: 'Restore what it ran.',
  };
  return hasNewUnknown(one) ||
    (hook.conduct.blind && lost.length === 0) ||
    (kept.includes('custom') && !hook.conduct.checks.includes('custom'))
    ? doubtful(loss)
    : loss;
}

/** Gravest first: one cause would show in several of them. */
const SHORTFALLS = [
  broken,
  incomplete,
  narrowed,
  disarmed,
  hurried,
  forgetful,
  lenient,
  hollowed,
  cutOff,
  misread,
  misspoken,
  switchable,
  exempted,
  qualified,
  anchored,
];

export function shortfallsOf(one: Case): Loss[] {
  const isPartial = one.heirs.some(({ conduct }) => conduct.partial);
  const isInScript = ({ path }: Loss): boolean => one.heirs.every((heir) => heir.path !== path);
  const found = SHORTFALLS.flatMap((find) => find(one) ?? []).map((loss) =>
    isPartial && isInScript(loss) && !loss.doubtful ? doubtful(loss) : loss,
  );
  const sure = found.filter(({ doubtful }) => !doubtful);
  const [first] = [...sure, ...found];
  // The other causes are named too, so that accepting this loss does not leave them standing.
  return first
    ? [{ ...first, protections: [...new Set([first, ...sure].flatMap(({ protections }) => protections))] }]
    : [];
}
