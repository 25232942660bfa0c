// Every view of a game of positions. Its tab, its menu item, its shortcut, its name in a study and
// its `--view` all come from its entry here.
import { z } from 'zod';
import type { Solution } from '../solver/solve';
import { board } from './board';
import { cheatSheet } from './cheat-sheet';
import { compare } from './compare';
import type { DrawingDefinition, DrawingRequest, ViewDefinition } from './definition';
import { explain } from './explain';
import { map } from './map';
import { network } from './network';
import { plan } from './plan';
import { proof } from './proof';
import { strategy } from './strategy';
import { sweep } from './sweep';
import { table } from './table';
import { trap } from './trap';
import { tree } from './tree';

const VIEWS = {
  network,
  board,
  map,
  tree,
  table,
  strategy,
  proof,
  sheet: cheatSheet,
  trap,
  explain,
  plan,
  compare,
  sweep,
};

export type GraphViewName = keyof typeof VIEWS;

export const GRAPH_VIEWS: Record<GraphViewName, ViewDefinition> = VIEWS;

type AnyDrawing = Extract<(typeof VIEWS)[GraphViewName], { drawing: object }>['drawing'];

export type ViewRequest = z.infer<AnyDrawing['request']>;

/** A drawing, with whatever else its `kind` has. */
export type View = ReturnType<AnyDrawing['build']>;

const REQUESTS = Object.values(GRAPH_VIEWS).flatMap(({ drawing }) => drawing?.request ?? []);

export const viewRequestSchema = z.union(REQUESTS) as z.ZodType as z.ZodType<ViewRequest>;

/** The definition of a drawing, or of a request for one. */
export function drawingOf({ kind }: DrawingRequest): DrawingDefinition {
  const { drawing } = GRAPH_VIEWS[kind as GraphViewName];
  if (!drawing) throw new Error(`The view “${kind}” has no drawing.`);
  return drawing;
}

export function viewOf(solution: Solution, request: ViewRequest): View {
  return drawingOf(request).build(solution, request) as View;
}
