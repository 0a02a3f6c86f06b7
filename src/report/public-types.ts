// What `--json` prints and the package's functions return. Programs depend on it, so fields may be added and never
// changed. The build ships this file as the package's type declarations, so it imports nothing.

export interface CheckOptions {
  /** A folder of the repository. The default is the current one. */
  cwd?: string;
  /** Judges the commits since the merge base with this revision. Without it, the staged change is judged. */
  base?: string;
  /** Where those commits end. The default is HEAD. */
  head?: string;
}

/** What `harness-guard check --json` prints. A refusal is a result; it rejects only if the guard could not run. */
export declare function check(options?: CheckOptions): Promise<CheckResult>;

/** What `harness-guard score --json` prints for a folder. */
export declare function score(options?: { cwd?: string }): Promise<ScoreResult>;

export interface Finding {
  rule: string;
  severity: 'block' | 'warn';
  path: string;
  line?: number;
  message: string;
  fix: string;
}

/** A strength is 0 for absent, 1 for present, a minimum, or a maximum written "<=N". */
export interface StrengthChange {
  protection: string;
  from: number | `<=${number}`;
  to: number | `<=${number}`;
}

/** What became of one protection of the base, which is written at `path` there. */
export interface ExplainedOutcome {
  outcome: 'kept' | 'replaced' | 'obsolete' | 'uncertain' | 'lost';
  protection: string;
  path: string;
  line?: number;
  evidence: string;
}

export interface CheckResult {
  verdict: 'pass' | 'refuse';
  level: { baseline: number; current: number };
  findings: Finding[];
  /** The accepted losses that the change adds. One with `heldBy` overrules a refusal, and the protection stays. */
  accepted: (StrengthChange & { reason: string; until?: string; heldBy?: string[] })[];
  gains: StrengthChange[];
  /** The reason, if the guard is retired. */
  retired?: string;
  /** Only with --explain. */
  outcomes?: ExplainedOutcome[];
}

interface Points {
  earned: number;
  max: number;
  percent: number;
}

export interface ScoreSection {
  detectedHarnesses: string[];
  level: { index: number; name: string; nextLevelGaps: string[]; capped: boolean; capReason?: string };
  score: Points;
  dimensions: (Points & { id: string; title: string; applicable: boolean })[];
  checks: (Record<'id' | 'dimension' | 'title' | 'evidence' | 'remediation' | 'docsUrl', string> & {
    points: number;
    earned: number;
    passed: boolean;
    severity: 'error' | 'off';
  })[];
}

export interface CheckOverride {
  id: string;
  severity: 'error' | 'off';
  source: string;
}

export interface Completeness {
  status: 'complete' | 'incomplete';
  reasons: { code: string; path: string; message: string }[];
}

export interface ScoreResult extends ScoreSection {
  tool: { name: string; version: string };
  root: string;
  /** Something could not be read: see `verdicts`. */
  truncated: boolean;
  gate: string;
  scopes: Record<'maturity' | 'effective', string[]>;
  effective: ScoreSection;
  preset: { extends: string[]; rules: Record<string, unknown>; resolved: CheckOverride[] };
  verdicts: Record<'maturity' | 'effective', Completeness>;
}
