import type { MoveName } from '../figure/pictures/move';
import type { Warning } from '../core/warning';
import type { Explanation } from '../document/blocks';
import type { Picture } from '../figure/pictures/picture';
import type { OutcomeClass, Relation } from './algebra/value';
import type { PartMoves } from './model/moves';

export interface ValueReport {
  /** As the textbooks print it. */
  shown: string;
  outcome: OutcomeClass;
  /** The size of the Nim heap that it equals, if it equals one. */
  heap: number | null;
}

export interface SumMove extends MoveName {
  part: number;
  /** Its place among that side's moves in the part. */
  index: number;
  gestures: string[][];
  /** What the part becomes, cut short if long, and what that and the whole sum are then worth. */
  leaves: string;
  value: string;
  total: string;
  wins: boolean;
  /** Of what the part becomes, where its text says little. */
  picture?: Picture;
}

export interface PartReport {
  title: string;
  text: string;
  value: ValueReport;
  picture: Picture;
  /** Whether its game has a theory to explain its value by. */
  explains: boolean;
}

/** What one side can do in a sum. */
export interface SideReport extends Omit<PartMoves, 'moves'> {
  moves: SumMove[];
  best: SumMove | null;
}

export interface SumReport {
  text: string;
  /** As a position of the sum's graph. */
  start: string;
  impartial: boolean;
  /** Whether the players are Left and Right: this sum, or the one it began as, has a partizan part. */
  partizan: boolean;
  value: ValueReport;
  parts: PartReport[];
  /** Left's and Right's. Unless it is `partizan` there is one, for both. */
  sides: SideReport[];
  explanations: Explanation[];
  /** Why the graph of the whole sum cannot be opened, if it cannot. */
  noGraph: string | null;
  /** About the user's own games among the parts. */
  warnings: Warning[];
}

export interface Equivalence {
  games: { text: string; value: ValueReport }[];
  impartial: boolean;
  relation: Relation;
  /** A third game that tells them apart, with each one's sum with it. */
  witness: { text: string; sums: { text: string; value: ValueReport }[] } | null;
}

export interface Calculation {
  text: string;
  parts: number;
  value: ValueReport;
  birthday: string;
  /** The position as { | }, with its options' values. */
  form: string;
  /** Left's and Right's. Null for a side with no move. */
  best: (SumMove | null)[];
  explanations: Explanation[];
}

/** In ASCII. */
export interface Heat {
  temperature: string;
  mean: string;
  leftStop: string;
  rightStop: string;
  /** Null unless the value is all small. */
  atomicWeight: string | null;
}

/** From a tax of 0 upward. `offset` is the stop less the game's mean, and `label` is the stop. */
export type PlottedLine = { tax: number; offset: number; label: string }[];

/** Each list has Left's and then Right's. A number or an infinitesimal is drawn with no options. */
export interface PlottedThermograph {
  /** The highest tax that is drawn. */
  top: number;
  temperature: number;
  temperatureLabel: string;
  topLabel: string;
  walls: PlottedLine[];
  options: { name: string; wall: PlottedLine }[][];
  scaffolds: PlottedLine[];
  hasMoreOptions: boolean;
}

export interface TemperatureReport {
  text: string;
  value: string;
  heat: Heat;
  thermograph: PlottedThermograph;
  /** How many steps a slider takes from no tax to the top. */
  notches: number;
  /** Of a sum of several, all to one scale, and which to play in. */
  parts: { text: string; heat: Heat; thermograph: PlottedThermograph; hottest: boolean }[];
  advice: string[];
}

/** A game under a tax. */
export interface Cooling {
  tax: number;
  taxLabel: string;
  value: string;
  stops: string[];
  offsets: number[];
}

/** A value alone, with no working. */
export interface Evaluation extends Heat {
  /** In ASCII. */
  value: string;
  outcome: OutcomeClass;
  birthday: string;
}

/** A Hackenbush drawing. */
export interface DrawingReport {
  value: ValueReport;
  pieces: { edges: number[]; value: ValueReport }[];
  explanations: Explanation[];
}

export interface CutReport {
  /** The edge, as a part of the picture. */
  part: string;
  leaves: string;
  wins: boolean;
  best: boolean;
}
