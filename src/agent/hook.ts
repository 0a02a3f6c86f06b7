// One call of "agent gate|feedback|stop": from the payload to the answer in the sender's dialect.
import { readFileSync, writeSync } from 'node:fs';
import { messageOf } from '../base/errors.ts';
import { jsonText, printable } from '../base/text.ts';
import { type Fields, isFields } from '../formats/values.ts';
import { gate, type Inspector } from './gate/gate.ts';
import { ask } from './gate/refusals.ts';
import { DIALECTS, type Dialect, type Refusal, senderOf, type Tool } from './protocol/dialects.ts';
import { type StopCheck, stop } from './stop/stop.ts';

export const HOOK_NAMES = ['gate', 'feedback', 'stop'] as const;
export type HookName = (typeof HOOK_NAMES)[number];

/** What only the main bundle can do. */
export interface Workers extends Inspector {
  checkWork: StopCheck;
  problemsAfter(payload: Fields): Promise<string | undefined>;
}

export const isHookName = (name: string): name is HookName => HOOK_NAMES.some((one) => one === name);

/** Short of the hook's timeout, at which every agent would go ahead. */
const GATE_DEADLINE_MS = 50_000;

/** Thrown in place of the workers, by a bundle that does not hold them. */
export class NeedsMainBundle extends Error {}

/** Input that cannot be read is answered as any other payload that is not JSON. */
export function readInput(): string {
  try {
    return readFileSync(0, 'utf8');
  } catch {
    return '';
  }
}

function parsePayload(input: string): Fields {
  const payload: unknown = JSON.parse(input.replace(/^\uFEFF/, ''));
  if (isFields(payload)) return payload;
  throw new Error('the payload is not a JSON object');
}

function answerTo(refusal: Refusal, dialect: Dialect, payload: Fields): object {
  if (refusal.decision === 'deny' || dialect.canAsk(payload)) return dialect.refuse(refusal);
  return dialect.refuse({ decision: 'deny', reason: `${refusal.reason}\nAsk a person if it is needed as it is.` });
}

/** `process.stdout` takes a millisecond to set up. */
function print(answer: object | string): void {
  const text = typeof answer === 'string' ? answer : jsonText(answer, 0);
  if (text) writeSync(1, `${text}\n`);
}

/** Resolves to the exit status. Only the gate may block when it fails: a failing stop hook would loop. */
export async function runHook(name: HookName, tool: Tool, input: string, workers: () => Workers): Promise<number> {
  let payload: Fields = {};
  const dialect = (): Dialect => DIALECTS[senderOf(payload, tool)];
  const couldNotCheck = (why: string): object =>
    answerTo(ask(`this call could not be checked: ${why}`), dialect(), payload);

  let deadline: NodeJS.Timeout | undefined;
  function inspector(): Inspector {
    const loaded = workers();
    deadline ??= setTimeout(() => {
      print(couldNotCheck('git took too long.'));
      process.exit(0);
    }, GATE_DEADLINE_MS);
    return loaded;
  }

  async function answer(): Promise<object | undefined> {
    if (name === 'gate') {
      const refusal = await gate(payload, inspector);
      return refusal && answerTo(refusal, dialect(), payload);
    }
    if (name === 'feedback') {
      const problems = await workers().problemsAfter(payload);
      return problems ? dialect().feedback(problems) : undefined;
    }
    const outcome = await stop(payload, (...args) => workers().checkWork(...args));
    if (outcome?.blocks) return dialect().keepWorking(outcome.message);
    if (outcome && !dialect().tellUser) console.error(outcome.message);
    return outcome && dialect().tellUser?.(outcome.message);
  }

  try {
    payload = parsePayload(input);
    print((await answer()) ?? dialect().silence);
    return 0;
  } catch (error) {
    if (error instanceof NeedsMainBundle) throw error;
    // JSON.parse quotes the payload, which may hold a secret.
    const why = error instanceof SyntaxError ? 'the payload is not JSON' : printable(messageOf(error));
    if (name === 'gate') print(couldNotCheck(why));
    else console.error(`✖ harness-guard agent ${name} could not run: ${why}`);
    return name === 'stop' ? 1 : 0;
  } finally {
    clearTimeout(deadline);
  }
}
