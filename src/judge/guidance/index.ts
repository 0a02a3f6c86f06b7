// Skills, commands, subagents, context files, rule files and the decisions file: one area, since text moves between them.
import { memoized } from '../../base/memoized.ts';
import { nameOf, resolvePath } from '../../base/paths.ts';
import type { RuleFile } from '../../harness/context/index.ts';
import type { Aspect, Guidance, Guide } from '../../harness/facts/guidance.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import { isSkill, type Skill } from '../../harness/skills/index.ts';
import type { Area, Comparison, Evidence } from '../area.ts';
import type { GuidanceCause } from './causes.ts';
import { Edit } from './edit.ts';
import { defaultFacts, guidesOf, isInUse, recordedFacts, textFact, toleranceOf } from './facts.ts';
import { confinedSkill, failureToLoad, hiddenSkill, lostDescription, manualRule, notCallable } from './loading.ts';
import { lostText } from './lost-text.ts';
import { hiddenFromReader, readerFacts, readerLeftOut } from './readers.ts';
import { brokenScript } from './scripts.ts';
import { targetOf, whereaboutsOf } from './substance.ts';
import { successorsIn, titleOf } from './successors.ts';
import { missingTask, taskFacts, taskFilesOf } from './tasks.ts';
import { lostVerification } from './verification.ts';

type Shortfall = (edit: Edit, was: Skill, now: Skill, detail: string) => GuidanceCause | undefined;

const SKILL_SHORTFALLS: Partial<Record<Aspect, Shortfall>> = {
  loads: failureToLoad,
  description: lostDescription,
  verification: lostVerification,
  script: brokenScript,
  task: missingTask,
  offered: hiddenSkill,
  callable: notCallable,
};

/** How a guide that took over falls short of one fact. */
function shortfallOf(edit: Edit, fact: Guidance, now: Guide, isSuccessor: boolean): GuidanceCause | undefined {
  const { guide: was, aspect, detail = '' } = fact;
  if (aspect === 'reader')
    return was.path === now.path ? hiddenFromReader(edit, was, now, detail) : readerLeftOut(edit, was, now, detail);
  if (!isSkill(was) || !isSkill(now))
    return isSuccessor && aspect === 'offered' ? manualRule(now as RuleFile) : undefined;
  const cause = isSuccessor ? SKILL_SHORTFALLS[aspect]?.(edit, was, now, detail) : undefined;
  if (!cause && aspect === 'loads') return confinedSkill(edit, was, now);
  // With its frontmatter broken it has no description either, which is no second cause.
  return cause && now.broken && !was.broken ? failureToLoad(edit, was, now) : cause;
}

/** The code that a guide was about, where none of it is left in place. */
function codeGoneWith(edit: Edit, guide: Guide): string[] {
  const { before, after, comparison } = edit;
  const { project, scope } = guide;
  // A plugin is nothing but its skills; a project's go with its code.
  const isPlugin = isSkill(guide) && guide.toolFolders.includes('');
  if (project !== '' && !isPlugin && !after.hasFolder(project) && comparison.renames.follow(project) === project)
    return before.under(project).filter(comparison.renames.isDeleted);
  return before.glob(scope.flatMap((glob) => resolvePath(project, glob) ?? []));
}

/** The files without which a deleted guide has no use: its own if it was empty, the one it pointed at, or its code. */
function subjectOf(edit: Edit, guide: Guide): string[] {
  if (edit.after.has(guide.path)) return [];
  const target = guide.kind === 'context' ? undefined : targetOf(edit, guide);
  return guide.size === 0 ? [guide.path] : target ? [target.path] : codeGoneWith(edit, guide);
}

/** One finding each: a harm to a guide's copies, any harm to the root context at one place, all deleted rule files. */
function findingKeyOf({ rule, at, guide, harm }: GuidanceCause): string {
  if (guide.kind === 'context') return harm.is === 'reader left out' ? `${rule} ${at.path}` : at.path;
  if (guide.kind === 'rule' && harm.is === 'deleted') return rule;
  return `${rule} ${titleOf(guide)} ${'script' in harm ? nameOf(harm.script) : ''}`;
}

const UNCERTAIN = /\/(rewritten|confined|fewer-agents|too-long)$/;

function evidence(comparison: Comparison): Evidence<Guidance, GuidanceCause> {
  const edit = new Edit(comparison);
  const successors = successorsIn(edit);
  const whereabouts = memoized((was: Guide) => whereaboutsOf(edit, successors, was));
  const factsOf = memoized((guide: Guide) => [...recordedFacts(guide), ...defaultFacts(guide)]);
  const readers = readerFacts(edit.after, comparison.after.harness.context.readers, edit.later);

  /** The facts of a guide that stand for this one: the same aspect if it has that, else its text. */
  function counterpartsIn(guide: Guide, { aspect, detail }: Guidance): Guidance[] {
    const facts = aspect === 'reader' ? readers.filter((one) => one.guide === guide) : factsOf(guide);
    const same = facts.filter((one) => one.aspect === aspect && (aspect !== 'reader' || one.detail === detail));
    return same.length > 0 ? same : [textFact(guide)];
  }

  /** The guides that have a fact's text, each with what it lacks of the fact. */
  const takersOf = memoized((fact: Guidance) => {
    const { holders, successors: found, remains } = whereabouts(fact.guide);
    // A copy that was there before is judged as itself, and need only say the same.
    const isJudged = (now: Guide): boolean => now.path === fact.guide.path || !successors.isOld(now);
    const takers = fact.aspect === 'text' || found.length === 0 ? holders : found;
    if (takers.length > 0)
      return takers.map((now) => ({ now, lacks: shortfallOf(edit, fact, now, found.includes(now) && isJudged(now)) }));
    // What is left of a gutted guide may still load and have its description.
    if (!remains || fact.aspect === 'text') return [];
    const lacks = shortfallOf(edit, fact, remains.now, isJudged(remains.now));
    return lacks && !remains.retention.isInDoubt ? [] : [{ now: remains.now, lacks }];
  });
  const holdersOf = (fact: Guidance): Guidance[] =>
    takersOf(fact).flatMap(({ now, lacks }) => (lacks ? [] : counterpartsIn(now, fact)));

  const findings = new Map<string, GuidanceCause>();
  function causeOf(fact: Guidance): GuidanceCause {
    const cause = takersOf(fact)[0]?.lacks ?? lostText(edit, fact.guide, whereabouts(fact.guide));
    if (!findings.has(findingKeyOf(cause))) findings.set(findingKeyOf(cause), cause);
    return findings.get(findingKeyOf(cause)) ?? cause;
  }

  // A default goes with its guide, which is no second loss.
  const defaults = [
    ...readerFacts(edit.before, comparison.before.harness.context.readers, edit.earlier),
    ...edit.earlier.flatMap(defaultFacts),
    ...taskFacts(edit),
  ];
  return {
    before: [
      ...defaults.filter(({ guide }) => whereabouts(guide).holders.length > 0),
      ...edit.earlier.flatMap(recordedFacts),
    ],
    after: [...readers, ...edit.later.flatMap(factsOf)],
    identity: ({ name, guide, detail }, follow) => `${name}\0${follow(guide.path)}\0${detail}`,
    keptBy: (fact) =>
      holdersOf(fact).filter(
        ({ name, strength }) => name === fact.name && !isWeaker(strength, fact.strength, toleranceOf(name)),
      ),
    replacedBy: holdersOf,
    obsolete: ({ guide }) => comparison.renames.ifAllDeleted(() => subjectOf(edit, guide)),
    doubt(fact) {
      const cause = causeOf(fact);
      const rest = takersOf(fact)[0]?.now ?? whereabouts(fact.guide).remains?.now;
      return rest && UNCERTAIN.test(cause.rule) ? { cause, by: counterpartsIn(rest, fact) } : undefined;
    },
    loss: causeOf,
  };
}

export const guidance: Area<Guidance, GuidanceCause> = {
  reads: ['skills', 'context'],
  watches: ({ skills }) => taskFilesOf(skills),
  tolerance: toleranceOf,
  recorded: (harness) => guidesOf(harness).filter(isInUse).flatMap(recordedFacts),
  evidence,
};
