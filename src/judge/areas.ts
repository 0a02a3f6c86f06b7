import { agentHooks } from './agent-hooks/index.ts';
import type { Area } from './area.ts';
import { checks } from './checks/index.ts';
import { enforcement } from './enforcement/index.ts';
import { hookInstallation } from './gate-settings/installation.ts';
import { minLevel } from './gate-settings/min-level.ts';
import { summaries } from './gate-settings/summaries.ts';
import { guardConfig } from './guard-config/index.ts';
import { guardrails } from './guardrails/index.ts';
import { guidance } from './guidance/index.ts';
import { leftOut } from './left-out.ts';
import { permissions } from './permissions/index.ts';
import { score } from './score/index.ts';
import { secrets } from './secrets/index.ts';
import { sensors } from './sensors/index.ts';
import { suppressions } from './suppressions.ts';
import { tests } from './tests/index.ts';
import { testSelection } from './tests/selection.ts';

/** In the order in which findings are reported. */
export const AREAS = {
  guardConfig,
  enforcement,
  secrets,
  agentHooks,
  permissions,
  checks,
  hookInstallation,
  minLevel,
  summaries,
  guidance,
  sensors,
  leftOut,
  guardrails,
  tests,
  testSelection,
  suppressions,
  // Keep last.
  score,
} satisfies Record<string, Area>;

export type AreaName = keyof typeof AREAS;

export const AREA_NAMES = Object.keys(AREAS) as AreaName[];

export const ALL_AREAS: readonly Area[] = Object.values(AREAS);
