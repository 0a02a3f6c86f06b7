// The guard's config, with all that it extends applied.
import type { Location } from '../../base/location.ts';
import { RULES, type Severity } from '../../catalog/rules.ts';
import { isSelected } from '../../patterns/glob.ts';

/** Seconds. */
export const DEFAULT_TIMEOUT = 300;

export interface VerifyStep {
  name: string;
  run: string;
  /** Seconds. */
  timeout: number;
  needs: string[];
  /** Empty when the step always runs. */
  paths: string[];
  at: Location;
}

export interface Guardrail {
  id: string;
  reason: string;
  forbid?: string;
  files: string[];
  command?: string;
  at: Location;
}

export interface AllowedCommand {
  command: string;
  reason: string;
  at: Location;
}

export interface Override {
  paths: string[];
  severities: Record<string, Severity>;
  at: Location;
}

export interface Config {
  presets: string[];
  /** Only those that differ from a rule's default. */
  severities: Record<string, Severity>;
  overrides: Override[];
  ignore: string[];
  lowering: 'people' | 'anyone';
  verify: VerifyStep[];
  guardrails: Guardrail[];
  allow: AllowedCommand[];
}

export const defaultConfig = (): Config => ({
  presets: [],
  severities: {},
  overrides: [],
  ignore: [],
  lowering: 'people',
  verify: [],
  guardrails: [],
  allow: [],
});

/** @param path The file that a finding names. */
export function severityOf({ severities, overrides }: Config, rule: string, path?: string): Severity {
  const override = overrides.findLast((one) => path && rule in one.severities && isSelected(path, one.paths));
  return override?.severities[rule] ?? severities[rule] ?? RULES[rule]?.severity ?? 'block';
}

/** For any file. */
export const mayBlock = (config: Config, rule: string): boolean =>
  severityOf(config, rule) === 'block' || config.overrides.some(({ severities }) => severities[rule] === 'block');
