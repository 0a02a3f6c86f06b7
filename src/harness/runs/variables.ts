// The variables that may bear on what a check finds.
import { fingerprintOf } from '../../patterns/condition.ts';
import type { Command, Script } from '../../shell/command.ts';
import { lists } from '../../shell/flags.ts';
import { toolOf } from '../../shell/tools.ts';
import { isUnknown } from '../../shell/words.ts';

/** The hooks that pre-commit skips, and the warnings that Cargo denies. Other readers judge their values. */
const READ_ELSEWHERE = /^(SKIP|RUSTFLAGS)$/;
const SWITCH = /^(0|1|true|false|yes|no|on|off)$/i;
const OFF = /^(0|false|no|off)$/i;

/** Those of the terminal, of telemetry and of installers. */
const HARMLESS =
  /^(CI|HUSKY|DO_NOT_TRACK|DEBUG|PYTHON(UNBUFFERED|UTF8|DONTWRITEBYTECODE)|RUST_BACKTRACE|(UV|PIP|CARGO|npm_config|DOTNET|COREPACK|TURBO|NX|SCCACHE|HOMEBREW)_\w+|FORCE_JAVASCRIPT_\w+)$|^(?!.*(TESTS|CHECKS)).*(COLOR|TELEMETRY|VERBOSE|CACHE|DOWNLOAD)/;
/** Where something is, which version of it, how to log in, and how much time or memory it gets. */
const SETS_UP =
  /(^|_)(VERSIONS?|TAG|SHA\d*|REF|IMAGE|TOOLCHAIN|UR[LI]|DSN|HOST|PORT|REGISTRY|REGION|KEY|TOKEN|SECRET|PASSWORD|USER(NAME)?|NAME|EMAIL|ID|DB|DATABASE|DIR|PATH|HOME|ROOT|FILE|OS|ARCH|TZ|LANG|LC|LOG|TIMEOUT|JOBS|WORKERS|THREADS|SHARDS?|MEMORY|HEAP)(_|$)|^(NODE_OPTIONS|(JAVA|GRADLE|MAVEN)_OPTS|\w+PATH|PG\w+|GO(MAXPROCS|MEMLIMIT|PROXY|TOOLCHAIN))$/i;
const ADDRESS_OR_VERSION = /:\/\/|(@|==)v?\d|^[v^~]?\d+\.(\d+\.|x)|^[\da-f]{32,}$/;
/** Most variables are set for the code under test. One with such a name is more likely a setting of the check. */
const CHOOSES = /(^|_)(SKIP|EXCLUDED?|IGNORED?|DISABLED?|ONLY|FILTER|GREP|THRESHOLD|COVERAGE|WARNINGS|SEVERITY)(_|$)/;
/** These outweigh a word of set-up, as in SKIP_DB_TESTS and EXCLUDE_PATH. */
const LEAVES_OUT = /(^|_)(SKIP|EXCLUDED?|IGNORED?|(?<!LOG_)FILTER|GREP)(_|$)/;

const FINGERPRINT = '#';

function stored(name: string, value: string, { variables = {} }: Command): string {
  if (READ_ELSEWHERE.test(name) || SWITCH.test(value)) return value;
  const isSetUp =
    HARMLESS.test(name) || (SETS_UP.test(name) && !LEAVES_OUT.test(name)) || ADDRESS_OR_VERSION.test(value);
  return isSetUp || value === '' || isUnknown(value) || name in variables ? '' : FINGERPRINT + fingerprintOf(value);
}

/** Only a switch keeps its value, so that no secret reaches the cache. Any other has a fingerprint, or only its name. */
export function withVariables({ env, condition, ...command }: Command, given: Script['env']): Command {
  const { reads = '*' } = toolOf(command.argv) ?? {};
  const kept = Object.entries({ ...given, ...env })
    .filter(([name]) => lists(reads, name))
    .map(([name, value]) => [name, stored(name, value, command)]);
  return kept.length > 0 ? { ...command, env: Object.fromEntries(kept) } : command;
}

const mayMatter = (name: string): boolean => !READ_ELSEWHERE.test(name) && !HARMLESS.test(name);

/** The names of the switches that are on. */
export const switchesOn = ({ env = {} }: Command): string[] =>
  Object.entries(env).flatMap(([name, value]) =>
    mayMatter(name) && SWITCH.test(value) && !OFF.test(value) ? name : [],
  );

/** A variable that differs between two calls, and may make the later one check less. */
export function changedVariable({ env: had = {} }: Command, { env: has = {} }: Command): string | undefined {
  return Object.keys({ ...has, ...had }).find((name) => {
    const [was = '', now = ''] = [had[name], has[name]];
    if (was === now || !mayMatter(name)) return false;
    // To unset a switch is the usual way to turn it off.
    if (now === '' && OFF.test(was)) return false;
    return (was !== '' && now !== '') || SWITCH.test(was + now) || CHOOSES.test(name);
  });
}
