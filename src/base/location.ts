export interface Location {
  path: string;
  line?: number;
}
