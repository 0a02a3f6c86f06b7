// The step of the package's set-up script that wires a teammate's clone.
import type { Plan } from './plan.ts';
import type { Project } from './project.ts';
import { jsonLiteral, memberOf, splice, withMember, withoutMember } from './text/literal.ts';

/** An install with no dev dependencies runs the script too, and has no guard to call. This also runs in cmd.exe. */
const STEP = 'harness-guard install --prepare || exit 0';
const AFTER_OTHERS = ` && (${STEP})`;
/** For a script that nothing can follow: it ends in ; or &, or in a comment. */
const BEFORE_OTHERS = `(${STEP}) && `;

function withStep(text: string, name: string): string {
  const root = jsonLiteral(text);
  const scripts = memberOf(root, 'scripts');
  const script = memberOf(scripts, name);
  if (!root || text.includes('harness-guard install')) return text;
  if (!scripts) return withMember(text, root, 'scripts', { [name]: STEP });
  if (!script) return withMember(text, scripts, name, STEP);
  const [start, end] = [script.start + 1, script.end - 1];
  const command = text.slice(start, end).trim();
  if (command === '') return splice(text, start, start, STEP);
  return /[;&]$| #/.test(command) ? splice(text, start, start, BEFORE_OTHERS) : splice(text, end, end, AFTER_OTHERS);
}

export function planSetUpStep(plan: Plan, { manifest, setUpScript }: Project): void {
  if (setUpScript) plan.write(manifest, withStep(plan.read(manifest) ?? '', setUpScript));
  else plan.notes.push('Yarn runs no "prepare" script, so each teammate runs "yarn harness-guard install" once.');
}

export function planSetUpStepRemoval(plan: Plan, manifest: string): void {
  const text = plan.read(manifest);
  if (!text?.includes(STEP)) return;
  const root = jsonLiteral(text);
  const scripts = memberOf(root, 'scripts');
  const own = scripts?.members?.find(({ value }) => text.slice(value.start + 1, value.end - 1) === STEP);
  if (root && scripts && own) {
    const isAlone = scripts.members?.length === 1 && root.members?.at(-1)?.key === 'scripts';
    plan.write(manifest, isAlone ? withoutMember(text, root, 'scripts') : withoutMember(text, scripts, own.key));
  } else plan.write(manifest, text.replace(AFTER_OTHERS, '').replace(BEFORE_OTHERS, ''));
}
