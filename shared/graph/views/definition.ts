// What a view's folder gives to the list in index.ts. The worker, the window and the command line all read that.
import type { z } from 'zod';
import type { Activity, ViewListing } from '../../core/view-listing';
import type { Figure, Room } from '../../document/figure';
import type { Look } from '../../document/look';
import type { CheatSheet, Proof } from '../answers';
import type { Drawing } from '../drawing/drawing';
import type { PlacedView } from '../drawing/placing';
import type { ReplayDefinition } from '../drawing/replay';
import type { Inspection, Overview } from '../results';
import type { Notation } from '../drawing/notation';
import type { Solution } from '../solver/solve';

/** Its `kind` is the name of the view that defines the drawing. */
export interface DrawingRequest {
  kind: string;
}

/** A kind of drawing. Other views may ask for it too, as Strategy asks for a tree. */
export interface DrawingDefinition {
  request: z.ZodObject;
  /** Chooses its nodes, and places them for a window. This runs in the worker. */
  build(solution: Solution, request: DrawingRequest): Drawing;
  /** Places them afresh for a page. `relabelled` says that they no longer have the texts that they were placed for. */
  place(view: Drawing, room: Room | null, relabelled: boolean): PlacedView;
  /** What follows the game's name in a figure's title. */
  called(view: Drawing): string;
  /** The most usual comes first. */
  replays: readonly ReplayDefinition[];
}

/** What can be asked of a figure. Each is a flag of `export`, and the first six are choices in the export dialog. */
export type FigureFlag =
  | 'positions'
  | 'values'
  | 'notation'
  | 'answers'
  | 'certainOnly'
  | 'generations'
  /** Which line a strip is of, how much of it is drawn, and with what. */
  | 'line'
  /** One picked trap, or any number. */
  | 'trap'
  | 'traps'
  /** How far a family goes. */
  | 'upTo'
  /** The terms of a cheat sheet. */
  | 'habit';

/** A whole game that a figure is wanted of. */
export interface FigureSubject {
  overview: Overview;
  look: Look;
  /** The traps that the user has picked. */
  traps: string[];
}

/** What a figure that is no drawing may be made from. */
export interface FigureFacts extends FigureSubject {
  start(): Inspection;
  proof(): Proof;
  cheatSheet(): CheatSheet;
}

/** A view's figure of a whole game. */
export interface FigureDefinition {
  flags: readonly FigureFlag[];
  /** The figure itself, where that is no drawing. */
  card?(facts: FigureFacts): Figure | null;
  /** Otherwise the drawing to make it of. */
  request?(subject: FigureSubject): DrawingRequest;
}

export interface ViewDefinition extends ViewListing {
  activity: Activity;
  /** Whether it is drawn from the traps, which must then be looked for however large the game is. */
  needsTraps?: boolean;
  /** How it writes positions when it shows no graph, if not in the game's usual way. */
  notation?: Notation;
  drawing?: DrawingDefinition;
  figure?: FigureDefinition;
  /** The drawing that a report opens with, if this view has one for the game. The first in the list that has is used. */
  opening?(solution: Solution, subject: FigureSubject): { heading: string; view: Drawing } | null;
}
