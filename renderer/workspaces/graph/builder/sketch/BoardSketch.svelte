<!-- Draws a game's board, and puts its pieces on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { carry, SAME_NAMES } from '../../../../../shared/board/editing/carry';
  import { mended, Refusal, type Edit } from '../../../../../shared/board/editing/draft';
  import { renamePoint } from '../../../../../shared/board/editing/points';
  import type { RulesFault } from '../../../../../shared/board/fault';
  import type { BoardGameData } from '../../../../../shared/board/schema';
  import { SIDES } from '../../../../../shared/core/players';
  import { formatList, pluralise } from '../../../../../shared/core/text';
  import type { Rect } from '../../../../../shared/figure/geometry';
  import type { Picking } from '../picking';
  import NameField from './NameField.svelte';
  import PickingBar from './PickingBar.svelte';
  import ShapeBar from './ShapeBar.svelte';
  import SideCard from './SideCard.svelte';
  import { paperOf, planOfDraft, stepOf, viewportOf } from './stage';
  import { Strokes } from './strokes.svelte';
  import Surface from './Surface.svelte';
  import type { Target } from './targets';
  import ToolBar from './ToolBar.svelte';
  import { chosenAfter, editOf, hintFor, targetsFor, toolsFor, type Tool } from './tools';

  interface Props {
    data: BoardGameData;
    onchange: (next: BoardGameData) => void;
    fault: RulesFault | null;
    picking: Picking | null;
  }

  const { data, onchange, fault, picking }: Props = $props();

  const hintId = $props.id();

  let width = $state(0);
  let height = $state(0);
  let surface = $state<{ focus: () => void }>();
  let wanted = $state<Tool>('A');
  let renamed = $state.raw<Target>();
  /** It takes the hint's place for as long as the game is the one that it is about. */
  let remark = $state.raw<{ text: string; about: string }>();

  const tool = $derived(picking ? 'pick' : toolsFor(data).includes(wanted) ? wanted : 'A');

  let lastPaper: Rect | undefined;
  const paper = $derived.by(() => {
    lastPaper = paperOf(data, lastPaper);
    return lastPaper;
  });
  const viewport = $derived(viewportOf(data.board, paper, { width, height }));
  const stage = $derived({ data, viewport, plan: planOfDraft(data, viewport) });
  const targets = $derived(targetsFor(tool, stage, stepOf(paper)));
  const strokes = new Strokes({ tool: () => tool, targets: () => targets, onstroke });

  const said = $derived(remark && remark.about === JSON.stringify(data) ? remark.text : undefined);
  const ownFault = $derived(
    fault && (fault.path[0] === 'board' || fault.path[2] === 'start') ? fault : null,
  );

  // Undo, or another tool, ends whatever was half done.
  $effect(() => {
    void data;
    // A press on the next point to rename is what has entered the last one's name.
    if (tool !== 'rename' || !untrack(() => strokes.isPressed)) strokes.letGo();
    renamed = undefined;
  });

  function lossOf({ lostPieces, lostLists }: Edit): string | undefined {
    const losses = [];
    if (lostPieces > 0) losses.push(pluralise(lostPieces, 'piece'));
    if (lostLists > 0) losses.push('sites that the rules name');
    if (losses.length === 0) return undefined;
    const isOne = lostPieces === 1 && lostLists === 0;
    return `That left no place for ${formatList(losses)}. Undo brings ${isOne ? 'it' : 'them'} back.`;
  }

  /** Says whether the edit was allowed. */
  function apply(make: () => Edit): boolean {
    const before = JSON.stringify(data);
    try {
      const edit = make();
      const about = JSON.stringify(edit.data);
      const text = lossOf(edit);
      remark = text === undefined ? undefined : { text, about };
      if (about !== before) onchange(edit.data);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remark = { text: error.message, about: before };
      return false;
    }
  }

  function reshape(make: () => Edit): void {
    const wasDrawn = data.board.shape === 'points';
    lastPaper = undefined;
    apply(() => {
      const edit = make();
      if (!wasDrawn && edit.data.board.shape === 'points') wanted = 'draw';
      return edit;
    });
  }

  function onstroke(stroke: Target[]): void {
    if (picking)
      picking.onchoose(
        chosenAfter(
          data,
          picking.chosen,
          stroke.map(({ name }) => name),
        ),
      );
    else if (tool === 'rename') renamed = stroke[0];
    else apply(() => editOf(data, tool, stroke));
  }

  function rename(point: Target, name: string): boolean {
    const board = mended(data.board);
    if (board.shape !== 'points' || name === point.name) return true;
    return apply(() => renamePoint(data, board, point.name, name));
  }
</script>

<section class="sketch" aria-label="The board">
  <ShapeBar {data} onedit={reshape} />
  {#if picking}
    <PickingBar {data} {picking} />
  {:else}
    <ToolBar
      {data}
      layout={stage.plan.layout}
      current={tool}
      onchoose={(chosen) => {
        wanted = chosen;
        remark = undefined;
      }}
    />
  {/if}
  <p id={hintId} class={['hint', said ? 'said' : 'muted']} role="status">
    {said ?? hintFor(tool, data, strokes.begun.length > 0)}
  </p>
  <div class="pane" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      <Surface
        bind:this={surface}
        {stage}
        {tool}
        {targets}
        {strokes}
        chosen={picking?.chosen}
        hint={hintId}
      />
    {/if}
    {#if renamed}
      {const point = $derived(renamed)}
      {#key point}
        <NameField
          {point}
          onname={(name) => !renamed || rename(renamed, name)}
          onclose={(byKey) => {
            renamed = undefined;
            if (byKey) surface?.focus();
          }}
        />
      {/key}
    {/if}
  </div>
  {#if ownFault}
    <div class="error row" role="alert">
      <p class="grow"><strong>{ownFault.problem}</strong> {ownFault.cure}</p>
      {#if ownFault.path.length > 1}
        <!-- Only a file can have such a fault. What is drawn is already without it. -->
        <button
          class="button"
          onclick={() => apply(() => carry(data, mended(data.board), SAME_NAMES))}
        >
          Keep it as drawn
        </button>
      {/if}
    </div>
  {/if}
  <div class="sides row wrap">
    {#each SIDES as side (side)}
      <SideCard {data} {side} layout={stage.plan.layout} {onchange} />
    {/each}
  </div>
</section>

<style>
  .sketch {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    padding: 10px 12px 6px;
  }

  .pane {
    min-height: 160px;
  }

  .hint {
    text-align: center;
  }

  .said {
    color: var(--match);
    font-weight: 500;
  }

  .sides {
    justify-content: space-evenly;
    gap: 0 12px;
  }
</style>
