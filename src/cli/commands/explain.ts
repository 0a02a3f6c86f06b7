import { counted, printable } from '../../base/text.ts';
import { namesMatching, protectionRecord } from '../../baseline/lookup.ts';
import { State } from '../../baseline/state.ts';
import { unknownName } from '../../formats/validate.ts';
import { findRepository } from '../../git/repository.ts';
import { allTopics, describeTopic, listTopics } from '../../report/explain.ts';
import { describeProtection } from '../../report/protection.ts';
import { type Style, styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard explain [ID | PROTECTION]

Says why a rule (such as ci/cannot-fail) or a check of the score (such as HKS-03) matters,
with an example and the fix. Without ID, lists them all.

Given the name of a protection, or some words of it, says where it is written and how it
stands to the baseline.`;

async function explainProtection(text: string, style: Style): Promise<string | undefined> {
  const repository = await findRepository(process.cwd());
  if (!repository) return undefined;
  const snapshots = new Snapshots(repository);
  const state = State.of(repository.top ? snapshots.workingTree() : snapshots.head());
  const names = namesMatching(state, text);
  if (names.length > 1) {
    return [`${counted(names.length, 'protection')} match:`, ...names.map((name) => `  ${printable(name)}`)].join('\n');
  }
  return names[0] && describeProtection(await protectionRecord(snapshots, state, names[0]), style);
}

export async function run(args: string[]): Promise<number> {
  const id = parseOptions(args, {}, Number.POSITIVE_INFINITY).positionals.join(' ');
  const style = styleFor(process.stdout);
  const topics = allTopics();
  const topic = topics.find((one) => one.id.toLowerCase() === id.toLowerCase());
  const text = id === '' ? listTopics(style) : topic ? describeTopic(topic, style) : await explainProtection(id, style);
  if (text === undefined) {
    const known = topics.map((one) => one.id);
    const fix =
      '"harness-guard explain" lists the rules and checks, and "harness-guard baseline show" the protections.';
    throw new UsageError(unknownName('rule, check or protection', id, known), fix);
  }
  console.log(text);
  return 0;
}
