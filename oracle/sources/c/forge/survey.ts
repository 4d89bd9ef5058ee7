import type { Findings } from '../../../survey/survey.ts';

/** `spelling` has typedefs resolved. */
export type CType = { spelling: string; written: string; isConst: boolean } & (
  | { kind: 'float' | 'boolean' | 'void' | 'other' }
  | { kind: 'integer'; bits: number; isSigned: boolean }
  | { kind: 'enum'; members: Record<string, number> }
  | { kind: 'pointer'; to: CType }
);

export interface CCallable {
  id: string;
  name: string;
  header: string | null;
  signature: string;
  doc: string;
  parameters: { name: string; type: CType }[];
  isVariadic: boolean;
  returns: CType;
}

/** A `.c` file, with the names that it gives the linker. */
export interface Unit {
  file: string;
  defines: string[];
  error: string | null;
}

export interface CSurvey extends Findings {
  callables: CCallable[];
  units: Unit[];
}
