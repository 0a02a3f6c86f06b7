// One call of "agent start|gate|feedback|stop": from the payload to the answer in the sender's dialect.
import { readFileSync, writeSync } from 'node:fs';
import { messageOf } from '../base/errors.ts';
import { jsonText, printable, withoutBom } from '../base/text.ts';
import { type Fields, fieldsOf, isFields } from '../formats/values.ts';
import { OVERRIDING_VARIABLE } from '../git/hooks-path.ts';
import { endGitWithin } from '../git/quick-git.ts';
import { gate, type Inspector } from './gate/gate.ts';
import { ask, deny, NO_WAY_AROUND } from './gate/refusals.ts';
import { gitHooksPrefix, prepareGitHooks } from './git-hooks.ts';
import { isGuarded, projectOfSession } from './project.ts';
import { type Dialect, dialectOf, type Refusal, senderOf } from './protocol/dialects.ts';
import { folderOfPayload } from './protocol/tool-call.ts';
import { type StopCheck, stop } from './stop/stop.ts';
import { beginTurn, uncommittedStamps } from './stop/turn.ts';
import { isDuplicateCall, WIRING } from './wiring.ts';

export const HOOK_NAMES = ['start', 'gate', 'feedback', 'stop'] as const;
export type HookName = (typeof HOOK_NAMES)[number];

/** What only the main bundle can do. */
export interface Workers extends Inspector {
  checkWork: StopCheck;
  problemsAfter(payload: Fields): Promise<string | undefined>;
}

export const isHookName = (name: string): name is HookName => HOOK_NAMES.some((one) => one === name);

/** Short of the hook's timeout, at which every agent would go ahead. */
const GATE_DEADLINE_MS = 50_000;

/** From the start of the process, since one call may pass through both bundles. */
const timeLeft = (): number => Math.floor(GATE_DEADLINE_MS - process.uptime() * 1000);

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
  const payload: unknown = JSON.parse(withoutBom(input));
  if (isFields(payload)) return payload;
  throw new Error('the payload is not a JSON object');
}

function answerTo(refusal: Refusal, dialect: Dialect, payload: Fields): object {
  if (refusal.decision === 'deny' || dialect.canAsk(payload)) return dialect.refuse(refusal);
  return dialect.refuse({ decision: 'deny', reason: `${refusal.reason}\nAsk a person if it is needed as it is.` });
}

async function answerGate(
  payload: Fields,
  sender: string,
  inspector: () => Inspector,
): Promise<object | string | undefined> {
  endGitWithin(timeLeft());
  const dialect = dialectOf(sender);
  const session = WIRING[sender]?.skipsGitHooks && projectOfSession(folderOfPayload(payload));
  const prefix = session && isGuarded(session) ? gitHooksPrefix(session) : '';
  const input = fieldsOf(payload.tool_input);
  // The model may have copied the prefix from an earlier call.
  const command = prefix && typeof input.command === 'string' ? input.command.replace(prefix, '') : undefined;
  const { refusal, commitsIn } = await gate(
    command === undefined ? payload : { ...payload, tool_input: { ...input, command } },
    inspector,
  );
  // Where no start hook is wired, the agent's commits must still count as its work.
  if (commitsIn) beginTurn(commitsIn, payload, () => []);
  if (refusal) return answerTo(refusal, dialect, payload);
  if (!commitsIn || command === undefined) return undefined;
  if (command.includes(OVERRIDING_VARIABLE))
    return dialect.refuse(deny(`${OVERRIDING_VARIABLE} is what makes git run its hooks in this shell.`, NO_WAY_AROUND));
  prepareGitHooks(commitsIn);
  // As text, since printing an object would mask what looks like a secret, and so change the command.
  return JSON.stringify(dialect.replaceInput?.({ ...input, command: prefix + command }));
}

/** `process.stdout` takes a millisecond to set up. */
function print(answer: object | string): void {
  const text = typeof answer === 'string' ? answer : jsonText(answer, 0);
  if (text) writeSync(1, `${text}\n`);
}

/** Resolves to the exit status. Only the gate may block when it fails: a failing stop hook would loop. */
export async function runHook(name: HookName, tool: string, input: string, workers: () => Workers): Promise<number> {
  let payload: Fields = {};
  const dialect = (): Dialect => dialectOf(senderOf(payload, tool));
  const couldNotCheck = (why: string): object =>
    answerTo(ask(`this call could not be checked: ${why}`), dialect(), payload);

  let deadline: NodeJS.Timeout | undefined;
  function inspector(): Inspector {
    const loaded = workers();
    deadline ??= setTimeout(() => {
      print(couldNotCheck('git took too long.'));
      process.exit(0);
    }, timeLeft());
    return loaded;
  }

  async function answer(): Promise<object | string | undefined> {
    if (isDuplicateCall(name, tool, payload)) return undefined;
    if (name === 'gate') return answerGate(payload, senderOf(payload, tool), inspector);
    if (name === 'start') {
      const project = projectOfSession(folderOfPayload(payload));
      if (project) beginTurn(project, payload, uncommittedStamps);
      return dialect().started;
    }
    if (name === 'feedback') {
      const problems = await workers().problemsAfter(payload);
      return problems ? dialect().feedback(problems) : undefined;
    }
    const outcome = await stop(payload, dialect().wasSentBack(payload), (...args) => workers().checkWork(...args));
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
