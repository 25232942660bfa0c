// A trace, rearranged by node: what each came to, and at which step. An exercise is marked against it.
import type { NodeMarks, Step, Trace } from './trace';

export type SearchWindow = NonNullable<NodeMarks['window']>;

export interface NodeHistory {
  /** The step at which its value is found, or at which it is cut off. */
  settledAt: number;
  isCut: boolean;
  /** As the drawing writes it. Empty if it is cut off. */
  value: string;
  /** α and β as the search comes to it, and after each of its children. Empty for a leaf. */
  windows: (SearchWindow & { step: number })[];
}

export interface TraceRecord {
  steps: Step[];
  /** By the id of a node of the outline. */
  histories: Map<number, NodeHistory>;
}

/** For a short depth-first trace: it looks at every node at every step. */
export function recordOf(trace: Trace): TraceRecord {
  const steps: Step[] = [];
  const histories = new Map<number, NodeHistory>();
  const settled = new Set<number>();
  const lastWindows = new Map<number, SearchWindow>();
  for (let step = 0; step <= trace.lastStep; step++) {
    const { marks, ...happening } = trace.at(step);
    steps.push(happening);
    for (const [id, { status, value, window }] of marks) {
      if (settled.has(id)) continue;
      const windows = histories.get(id)?.windows ?? [];
      // A step that bears on a node's window writes a new one, even if its bounds are as they were.
      if (window && window !== lastWindows.get(id)) {
        windows.push({ ...window, step });
        lastWindows.set(id, window);
      }
      histories.set(id, { settledAt: step, isCut: status === 'cut', value, windows });
      if (status !== 'open') settled.add(id);
    }
  }
  return { steps, histories };
}
