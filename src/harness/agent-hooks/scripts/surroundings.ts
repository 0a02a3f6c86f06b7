// What a script looks at besides its input: environment variables and marker files. A walk may be told what one holds.
import { ALWAYS } from './conditions.ts';
import { UNKNOWN, type Value } from './values.ts';

/** "What if?", for a second walk. */
export interface Supposition {
  /** A variable or a marker file, with its value. Empty is unset. */
  setting?: [name: string, value: string];
  /** A pattern, as written, that matches. */
  pattern?: string;
}

/** A value that equals whatever it is compared with. */
export const ANY_VALUE = '\uE000';

/** Set by the system, the shell or the agent, and no one's switch. */
const AMBIENT =
  /^(HOME|PATH|PWD|USER|IFS|OSTYPE|REPLY|UNKNOWN|BASH\w*|\w*TOOL_\w+|\w*(DIR|_ROOT|_PATHS?|_FILE|_HOME|_CODE))$/;
const SWITCH = /(^|[^a-z])(skip|bypass|disabled?|enabled?|allow|off|no|override|unsafe|force|yolo)($|[^a-z])/i;
const MAX_NAMES = 40;

export const soundsLikeSwitch = (name: string): boolean => SWITCH.test(name);

export class Surroundings {
  readonly names = new Set<string>();

  constructor(readonly supposition: Supposition = {}) {}

  variable(name: string): Value {
    return /^[A-Z][A-Z\d_]+$/.test(name) && !AMBIENT.test(name) ? this.lookUp(name) : UNKNOWN;
  }

  /** Whether a file exists. */
  marker(path: Value): Value | undefined {
    const name = /[\w.-]+$/.exec(path[0]?.text ?? '')?.[0] ?? '';
    return soundsLikeSwitch(name) && !/\.(sh|py|[cm]?[jt]s|json|ya?ml|txt)$/.test(name) ? this.lookUp(name) : undefined;
  }

  private lookUp(name: string): Value {
    if (this.names.size < MAX_NAMES) this.names.add(name);
    const [supposed, text] = this.supposition.setting ?? [];
    return name === supposed ? [{ when: ALWAYS, text, isSupposed: true }] : UNKNOWN;
  }
}
