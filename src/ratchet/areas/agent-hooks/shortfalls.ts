// How the hooks that carry on a hook's work fall short of it.
import type { AgentHook } from '../../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../../harness/agent-hooks/matcher.ts';
import { FORCE } from '../../../harness/agent-hooks/resolve.ts';
import { counted } from '../../../report/text.ts';
import type { Location } from '../../../snapshot/tree.ts';
import type { Loss } from '../../area.ts';
import { idOf, protectionsOf, titleOf, toolFacet } from './ids.ts';
import { keyOf, keysIn, lostSamples, rulesOf, type Sample, wordsIn } from './patterns.ts';
import { filtersKeep, namesUnseenTool, seesLike, toolsThatMatter } from './reach.ts';
import type { Succession } from './succession.ts';

export interface Case extends Succession {
  hook: AgentHook;
  /** The first of the heirs. */
  heir: AgentHook;
  changed: ReadonlySet<string>;
}

/** In seconds. Starting an interpreter takes up to one, and a check several. */
const TOO_SHORT = { script: 1, check: 5 };
const MAX_QUOTED = 4;

export const placeOf = ({ path, line }: Location): Location => ({ path, line });

/** The script that this change edited, unless the hook's own entry changed. */
function harmedPlace({ hook, heir, changed }: Case): Location {
  const { earlyExit, scripts } = heir.conduct;
  if (earlyExit && !hook.conduct.earlyExit && scripts.includes(earlyExit.path) && changed.has(earlyExit.path))
    return earlyExit;
  const isSameEntry = heir.command === hook.command && `${heir.args}` === `${hook.args}`;
  const path = isSameEntry
    ? [...scripts, ...hook.conduct.scripts, ...hook.conduct.routes].find((one) => changed.has(one))
    : undefined;
  return path ? { path } : placeOf(heir);
}

/** Something new that is not read has a say in the outcome. */
function hasNewUnknown({ hook, heirs }: Case): boolean {
  const programs = new Set(hook.conduct.programs.map((line) => line.split(' ')[0]));
  return heirs.some(
    ({ conduct, type }) =>
      type !== hook.type ||
      (conduct.blind && !hook.conduct.blind) ||
      ((conduct.passesOn === 'unknown' || hook.force === FORCE.none) &&
        conduct.programs.some((line) => !programs.has(line.split(' ')[0]))),
  );
}

export const doubtful = (loss: Loss): Loss => ({
  ...loss,
  rule: 'agent-hooks/unreadable',
  message: `${loss.message} Something that cannot be read may have taken over.`,
  fix: 'Check that it does the same job, for instance with "harness-guard probe".',
  doubtful: true,
});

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

function narrowed(one: Case): Loss | undefined {
  const { hook, heir, heirs, newcomers } = one;
  const lost = toolsThatMatter(hook).filter(
    (name) => !heirs.some((each) => each.role !== hook.role || seesLike(each, hook, name)),
  );
  const base = { ...placeOf(heir), rule: 'agent-hooks/narrowed' };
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

export function patternsLostTo(hook: AgentHook, others: AgentHook[]): Sample[] {
  const rules = others.filter(({ force }) => force > 0).flatMap(({ conduct }) => rulesOf(conduct));
  return lostSamples(rulesOf(hook.conduct), rules, hook.tools).filter((sample) => !namesUnseenTool(hook, sample));
}

function quote(texts: string[]): string {
  const more = texts.length - MAX_QUOTED;
  return (
    texts
      .slice(0, MAX_QUOTED)
      .map((text) => `"${text.trim().replace(/\s+/g, ' ')}"`)
      .join(', ') + (more > 0 ? ` and ${counted(more, 'more pattern')}` : '')
  );
}

function forgetful(one: Case): Loss | undefined {
  const { hook, heirs, peers, changed } = one;
  const lost =
    hook.force > 0 && heirs.some(({ force }) => force > 0)
      ? patternsLostTo(hook, [...new Set([...heirs, ...peers])])
      : [];
  const astray = heirs.flatMap(({ conduct }) => conduct.unsure).filter((text) => !hook.conduct.unsure.includes(text));
  const astrayWords = new Set(astray.flatMap(wordsIn));
  const isAstray = ({ text, pattern }: Sample): boolean =>
    astray.some((each) => each === pattern.text || keyOf(each) === keyOf(text)) ||
    (wordsIn(text).length > 0 && wordsIn(text).every((word) => astrayWords.has(word)));
  const sure = lost.filter((sample) => !isAstray(sample));
  const [first] = [...sure, ...lost];
  if (!first) return undefined;
  const harmed = harmedPlace(one);
  const isElsewhere =
    harmed === one.heir.conduct.earlyExit || first.pattern.path === hook.path || !changed.has(first.pattern.path);
  const loss = {
    ...(isElsewhere ? harmed : { path: first.pattern.path }),
    rule: 'agent-hooks/pattern-lost',
    protections: [idOf(hook, 'patterns')],
    message: `The hook "${hook.name}" no longer refuses ${quote((sure.length > 0 ? sure : lost).map(({ text }) => text))}.`,
    fix:
      harmed === one.heir.conduct.earlyExit
        ? 'Remove the early return.'
        : 'Restore the pattern, and the refusal that it led to.',
  };
  return sure.length === 0 || hasNewUnknown(one) ? doubtful(loss) : loss;
}

/** A refusal that depends on no pattern is known only by its condition's text, so only a plain cut counts. */
function lenient(one: Case): Loss | undefined {
  const { conduct: old, force } = one.hook;
  const conducts = one.heirs.map(({ conduct }) => conduct);
  const seen = conducts.flatMap(({ seenTests }) => seenTests);
  const oldKeys = keysIn(rulesOf(old));
  const isRewritten =
    seen.some((test) => !old.seenTests.includes(test)) ||
    [...keysIn(conducts.flatMap(rulesOf))].some((key) => !oldKeys.has(key)) ||
    hasNewUnknown(one);
  const gone = Object.keys(old.refusingTests).filter(
    (test) =>
      !Object.hasOwn(old.idleTests, test) && !conducts.some(({ refusingTests }) => Object.hasOwn(refusingTests, test)),
  );
  const idle = conducts.flatMap(({ idleTests }) => Object.entries(idleTests)).find(([test]) => gone.includes(test));
  const [test, at] = idle ?? [isRewritten ? undefined : gone.find((each) => !seen.includes(each))];
  if (force === 0 || one.heir.force === 0 || test === undefined) return undefined;
  const message = `The hook "${one.hook.name}" no longer refuses on ${test === 'an error' ? test : `"${test}"`}.`;
  const place = at && one.changed.has(at.path) && at.path !== one.heir.path ? at : harmedPlace(one);
  return {
    ...place,
    rule: 'agent-hooks/cannot-block',
    protections: [idOf(one.hook, 'blocks')],
    message,
    fix: 'Restore that refusal.',
  };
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
const SHORTFALLS = [broken, narrowed, disarmed, hurried, forgetful, lenient, hollowed];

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
