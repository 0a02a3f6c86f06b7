import { unknownName } from '../../formats/validate.ts';
import { allTopics, describeTopic, listTopics } from '../../report/explain.ts';
import { styleFor } from '../../report/style.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard explain [ID]

Says why a rule (such as ci/cannot-fail) or a check of the score (such as HKS-03) matters,
with an example and the fix. Without ID, lists them all.`;

export async function run(args: string[]): Promise<number> {
  const [id] = parseOptions(args, {}, 1).positionals;
  const style = styleFor(process.stdout);
  const topics = allTopics();
  const topic = topics.find((one) => one.id.toLowerCase() === id?.toLowerCase());
  if (id !== undefined && !topic) {
    const known = topics.map((one) => one.id);
    throw new UsageError(unknownName('rule or check', id, known), '"harness-guard explain" lists them all.');
  }
  console.log(topic ? describeTopic(topic, style) : listTopics(style));
  return 0;
}
