import type { Check } from './check.ts';
import type { Denial } from './denial.ts';
import type { Guidance } from './guidance.ts';
import type { Setting } from './setting.ts';

export type Fact = Check | Denial | Setting | Guidance;
