export interface ViewListing {
  label: string;
  /** What is pressed with Ctrl to show it. */
  key?: string;
  /** What a person is doing who turns to it, where a workspace has views enough to group. */
  activity?: Activity;
  /** What it shows, for a tooltip and for the command palette. */
  about: string;
  /** Whether it can hide who wins, and so may be seen while the answers are hidden. */
  neutral?: boolean;
  /** What goes on in it that hides the answers elsewhere. It stays in sight during those. */
  hosts?: readonly ('drill' | 'hintsOff' | 'exercise')[];
}

export const ACTIVITIES = { see: 'See', why: 'Why?', whatIf: 'What if?' };
export type Activity = keyof typeof ACTIVITIES;

export function viewNames<Name extends string>(views: Record<Name, ViewListing>): Name[] {
  return Object.keys(views) as Name[];
}
