// The parts of the window that its first screen does not need. They are built into a file of their
// own, so only `later.svelte.ts` may import this.
export { default as Contents } from '../learn/Contents.svelte';
export { default as LearnPanel } from '../learn/LearnPanel.svelte';
export { default as ExercisesDialog } from '../learn/sets/ExercisesDialog.svelte';
export { default as ExportDialog } from '../ui/export/ExportDialog.svelte';
export { default as PayoffsPane } from '../workspaces/strategic/PayoffsPane.svelte';
export { default as TreeRules } from '../workspaces/strategic/TreeRules.svelte';
export { default as SumsPane } from '../workspaces/values/SumsPane.svelte';
export { default as SumsSidebar } from '../workspaces/values/SumsSidebar.svelte';
export { default as GlossaryDialog } from './GlossaryDialog.svelte';
export { default as ShortcutsDialog } from './ShortcutsDialog.svelte';
