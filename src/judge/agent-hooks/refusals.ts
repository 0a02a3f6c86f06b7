// What became of each thing that a hook refused.
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { filterOf } from '../../harness/agent-hooks/matcher.ts';
import { isStandardModule } from '../../harness/agent-hooks/programs.ts';
import { codeOf, switchesOf } from '../../harness/agent-hooks/refusals.ts';
import { ON_ERROR } from '../../patterns/condition.ts';
import { sourceMatches } from '../../patterns/regex.ts';
import { rulesDenying } from '../permissions/facts.ts';
import type { Verdict } from './causes.ts';
import { Coverage } from './coverage.ts';
import { factsOf, type HookFact, isOwnRefusal } from './facts.ts';
import {
  asksNoMore,
  conditionsOf,
  decidingTestsOf,
  type Loophole,
  loopholeElsewhere,
  loopholeIn,
  narrowingOf,
} from './loopholes.ts';
import { seesLike, seesShell, toolsThatMatter } from './reach.ts';
import { keysOf, type Rule, rulesOf, type Sample, samplesIn, typed, wordsIn } from './samples.ts';
import type { Succession } from './succession.ts';

/** A successor in which a program or a module that was not there before has a say. */
export function withNewProgram({ hook, successors }: Succession): AgentHook | undefined {
  const known = new Set([
    ...hook.conduct.programs.map(({ line }) => line.split(' ')[0]),
    ...hook.conduct.modules.map(({ name }) => name),
  ]);
  return successors.find(({ conduct, type, refusals }) => {
    const deciding = new Set(refusals.flatMap(({ unread }) => unread.map(({ code }) => code)));
    const programs = conduct.programs
      .filter(({ code, printsToAgent }) => printsToAgent || deciding.has(code))
      .map(({ line }) => line.split(' ')[0]);
    const modules = conduct.modules.flatMap(({ name }) => (isStandardModule(name) ? [] : name));
    return (
      type !== hook.type ||
      (conduct.isPartial && !hook.conduct.isPartial) ||
      [...programs, ...modules].some((name) => !known.has(name))
    );
  });
}

const signatureOf = (rule: Rule): string => [...new Set(samplesIn([rule]).map(({ key }) => key))].sort().join('\n');

export class Refusals {
  private readonly coverage: Coverage;
  private readonly owners: Map<Rule, AgentHook>;
  private readonly added: Set<Rule>;
  private readonly tools: string[];
  /** A refusal now depends on code that is not read and that it did not depend on. */
  private readonly hasNewTest: boolean;
  /** Fewer refusals are left, and nothing new decides any of them. */
  private readonly hasFewerRefusals: boolean;

  constructor(private readonly succession: Succession) {
    const { hook, peers, successors, comparison } = succession;
    this.coverage = new Coverage(keysOf(hook));
    this.tools = toolsThatMatter(hook, codeOf(comparison.before.tree, hook, hook.conduct));
    this.owners = new Map(peers.flatMap((peer) => rulesOf(peer).map((rule) => [rule, peer] as const)));
    const old = new Set(comparison.before.harness.agentHooks.hooks.flatMap(rulesOf).map(signatureOf));
    this.added = new Set([...this.owners.keys()].filter((rule) => !old.has(signatureOf(rule))));
    const tests = new Set([ON_ERROR, ...hook.refusals.flatMap(({ unread }) => unread.map(({ code }) => code))]);
    this.hasNewTest = successors.some(({ refusals }) =>
      refusals.some(({ unread }) => unread.some(({ code }) => !tests.has(code))),
    );
    const known = keysOf(hook);
    this.hasFewerRefusals =
      !this.hasNewTest &&
      successors.every((later) => [...keysOf(later)].every((key) => known.has(key))) &&
      successors.flatMap(({ refusals }) => refusals).length < hook.refusals.length;
  }

  private factsFor(rules: readonly Rule[], key: string): HookFact[] {
    const facts = [...new Set(rules.flatMap((rule) => this.owners.get(rule) ?? []))].flatMap(factsOf);
    const same = facts.filter((fact) => fact.key === key);
    return same.length > 0 ? same : facts.filter(({ of }) => of === 'blocks');
  }

  private fallback(): HookFact[] {
    return this.succession.successors.flatMap(factsOf).filter(({ of }) => of === 'runs');
  }

  /** What a successor sees is a fact of its own. Any other hook must be given the calls, and be heard. */
  private getsCallsOf(owner: AgentHook, { text }: Sample): boolean {
    const { hook, successors } = this.succession;
    if (successors.includes(owner)) return true;
    const filter = filterOf(owner);
    const passes = filter === undefined || filter === filterOf(hook) || sourceMatches(filter, typed(text));
    return passes && !owner.muted && this.tools.every((name) => seesLike(owner, hook, name));
  }

  /** Undefined if one of the rules has none. */
  private loophole(old: Rule, rules: readonly Rule[], sample?: Sample): Loophole | undefined {
    const { hook, successors, comparison } = this.succession;
    if (!isOwnRefusal(hook, old.refusal)) return undefined;
    const found = rules.map((rule) => {
      const later = this.owners.get(rule) ?? hook;
      if (!successors.includes(later)) return loopholeElsewhere(this.succession, old.refusal, later, rule.refusal);
      const isInPlace =
        later.conduct.files[0] === (hook.conduct.files[0] && comparison.renames.follow(hook.conduct.files[0]));
      const same = samplesIn([rule]).filter(({ key }) => key === sample?.key);
      const own = samplesIn([old]).find(({ key }) => key === sample?.key);
      return (
        loopholeIn(this.succession, old.refusal, later, rule.refusal, own) ??
        (own && isInPlace && same.length > 0 ? narrowingOf(own, same) : undefined)
      );
    });
    const loophole = found.includes(undefined) ? undefined : (found.find((one) => !one?.isSure) ?? found[0]);
    // A new condition on a check only warns, as it does in CI.
    return loophole && { ...loophole, isSure: loophole.isSure && hook.role === 'gate' };
  }

  /** The repository now sets a variable that has always turned this refusal off. */
  private switchedOff(rules: readonly Rule[]): Verdict | undefined {
    const switches = this.succession.successors.flatMap((later) => switchesOf(later, later.conduct));
    const test = rules
      .flatMap(({ refusal }) => refusal.unread)
      .find(({ reads = '', holds }) => !holds && switches.includes(reads));
    return test?.reads ? { harm: { is: 'switch', name: test.reads, when: 'set here' } } : undefined;
  }

  ofPattern({ sample, rules, key }: Extract<HookFact, { of: 'pattern' }>): Verdict {
    const { hook, successors, peers, comparison } = this.succession;
    const able = [...this.owners].flatMap(([rule, owner]) => (this.getsCallsOf(owner, sample) ? rule : []));
    const found = rules.map((old) => this.coverage.rulesFor(sample, old, able, (rule) => this.added.has(rule)));
    if (found.every((later) => later.length > 0)) {
      const by = this.factsFor(found.flat(), key);
      const loophole = rules.map((old, index) => this.loophole(old, found[index] ?? [], sample)).find(Boolean);
      return loophole?.isSure ? { harm: loophole.harm } : loophole ? { harm: loophole.harm, by } : { by };
    }
    const wider = rules.map((old) => successors.flatMap(rulesOf).filter((rule) => asksNoMore(rule, old)));
    if (wider.every((later) => later.length > 0)) return { by: this.factsFor(wider.flat(), key) };
    const denying = seesShell(hook) ? rulesDenying(comparison, hook, typed(sample.text)) : [];
    if (denying.length > 0) return { by: denying };
    if (this.coverage.isExhausted) return { harm: { is: 'too costly' }, by: this.fallback() };
    const stays = successors
      .flatMap(factsOf)
      .filter(
        (fact) =>
          fact.key === key && fact.of === 'pattern' && fact.rules.some(({ refusal }) => refusal.answer === 'deny'),
      );
    if (stays.length > 0) return { harm: { is: 'needs more' }, by: stays };
    const isAskedAbout = samplesIn(successors.flatMap(rulesOf).filter(({ refusal }) => refusal.answer === 'ask')).some(
      (one) => one.key === sample.key,
    );
    if (isAskedAbout && rules.every(({ refusal }) => refusal.answer === 'deny'))
      return { harm: { is: 'cannot block', by: 'asking' } };
    const switched = this.switchedOff(rules);
    if (switched) return switched;
    const harm = { is: 'pattern gone' } as const;
    // Outside a gate, a pattern mostly picks the files to check, unless a whole refusal went with it.
    const wasCheck = this.hasFewerRefusals && rules.every(({ refusal }) => isOwnRefusal(hook, refusal));
    if (hook.role !== 'gate' && !wasCheck && peers.some(({ force }) => force)) return { harm, by: this.fallback() };
    const words = new Set(
      this.hasNewTest
        ? successors.flatMap((later) =>
            wordsIn(codeOf(comparison.after.tree, later, later.conduct).replace(/\\\w/g, ' ')),
          )
        : [],
    );
    const keepsItsWords = words.size > 0 && wordsIn(sample.text).every((word) => words.has(word));
    const later = withNewProgram(this.succession) ?? (keepsItsWords ? successors[0] : undefined);
    return later ? { harm: { is: 'taken over', by: later.name }, by: this.fallback() } : { harm };
  }

  ofCondition({ rule: old, key }: Extract<HookFact, { of: 'condition' }>): Verdict {
    const { hook, successors } = this.succession;
    const codes = decidingTestsOf(hook, old.refusal);
    const able = [...this.owners].filter(
      ([{ tests, refusal }]) => tests.length === 0 && (refusal.answer === 'deny' || old.refusal.answer === 'ask'),
    );
    const alike = able.flatMap(([rule, owner]) => {
      const { unread } = conditionsOf(owner, rule.refusal);
      const isOwn = successors.includes(owner);
      const shared = new Set(unread.flatMap(({ code }) => (codes.has(code) ? code : []))).size;
      return (isOwn && (shared > 0 || codes.size === 0)) || (codes.size > 0 && shared === codes.size) ? [rule] : [];
    });
    const loophole = alike.length > 0 ? this.loophole(old, alike) : undefined;
    const by = this.factsFor(alike, key);
    if (alike.length > 0 && !loophole) return { by };
    if (loophole?.isSure) return { harm: loophole.harm };
    const hasFewerRefusals = this.hasFewerRefusals && old.refusal.ways.flat().length === 0;
    return (
      this.switchedOff([old]) ??
      (hasFewerRefusals
        ? { harm: { is: 'condition gone' } }
        : { harm: loophole?.harm ?? { is: 'edited' }, by: [...by, ...this.fallback()] })
    );
  }
}
