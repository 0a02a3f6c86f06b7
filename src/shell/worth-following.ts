// Which of a script's commands are worth following.

import { memoizedByObjects } from '../base/memoized.ts';
import { alterationBy } from './alterations.ts';
import type { Invocation } from './invocation.ts';
import { isFailing, OwnTests, withDeferredFailures } from './own-tests.ts';
import { isPlain } from './utilities.ts';

interface Calls {
  own: OwnTests;
  calls: Invocation[];
}

/** Such as `echo` or `mkdir`, where it decides nothing. */
const isNoise = (invocation: Invocation, own: OwnTests): boolean =>
  isPlain(invocation.argv[0] ?? '') &&
  !/^(source|\.)$/.test(invocation.argv[0] ?? '') &&
  invocation.argv.join() !== 'test' &&
  !alterationBy(invocation.argv) &&
  !own.testOf(invocation) &&
  !isFailing(invocation);

function distinctCalls(walked: readonly Invocation[], withNoise: boolean): Calls {
  const invocations = withDeferredFailures(walked);
  const seen = new Set<string>();
  const own = new OwnTests(invocations);
  const calls = invocations.filter((invocation) => {
    const { argv, cwd, line, file, swallowed, unused } = invocation;
    if (unused || argv.length === 0 || (!withNoise && isNoise(invocation, own))) return false;
    const key = JSON.stringify([argv, cwd, line, file, swallowed, own.testOf(invocation)]);
    return !seen.has(key) && seen.add(key);
  });
  return { own, calls };
}

/** A test script may call a long one many times in the same way. */
const withoutNoise = memoizedByObjects(
  (invocations: readonly Invocation[]): Calls => distinctCalls(invocations, false),
);

export const callsOf = (invocations: readonly Invocation[], withNoise: boolean): Calls =>
  withNoise ? distinctCalls(invocations, true) : withoutNoise(invocations);
