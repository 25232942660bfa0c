<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import { pluralise } from '../../../shared/core/text';
  import { showsNormalForm } from '../../../shared/exercise/schema';
  import { sliceKey } from '../../../shared/strategic/views/tree/key';
  import { layOutForPane } from '../../../shared/strategic/views/tree/pane';
  import { foldsFrom } from '../../../shared/study/strategic-state';
  import Spoiler from '../../study/Spoiler.svelte';
  import { getStudy } from '../../study/context';
  import { getEnvironment, offerExports } from '../../ui/context.svelte';
  import ExpressionReadings from '../../ui/forms/ExpressionReadings.svelte';
  import FileWarnings from '../../ui/controls/FileWarnings.svelte';
  import Headline from '../../study/Headline.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import KeyEntries from '../../ui/figures/KeyEntries.svelte';
  import PositionsChoice from '../../ui/controls/PositionsChoice.svelte';
  import Status from '../../ui/controls/Status.svelte';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import UnfoldControls from '../../ui/controls/UnfoldControls.svelte';
  import ZoomButtons from '../../ui/controls/ZoomButtons.svelte';
  import { treeExports } from './exports.svelte';
  import NormalForm from './NormalForm.svelte';
  import DragOrder from './search/DragOrder.svelte';
  import FollowStep from './search/FollowStep.svelte';
  import SearchBar from './search/SearchBar.svelte';
  import SearchPanel from './search/SearchPanel.svelte';
  import TreeCanvas from './TreeCanvas.svelte';
  import TreePanel from './TreePanel.svelte';

  const { catalogue, onScreen } = getEnvironment();
  const study = getStudy();
  const { trees } = study;
  const { state: kept } = trees;
  const { overview, answers } = $derived(trees);
  // A description may tell the end of the story, though not how many strategies there are.
  const words = $derived(
    study.exercise && study.exercise.kind !== 'strategies' ? '' : overview?.words,
  );
  const size = $derived.by(() => {
    // A search counts the whole game in its panel, and the unfolded top's size would contradict that.
    const isSearchedGame = kept.searching && trees.formSource?.searchFrom !== undefined;
    if (!overview || isSearchedGame) return '';
    if (overview.matrix) return `${overview.strategies.join(' by ')}.`;
    return `${pluralise(overview.nodes, 'node')}, ${pluralise(overview.leaves, 'end')}.`;
  });
  const isTableNeutral = $derived(
    overview?.matrix || (study.exercise !== null && showsNormalForm(study.exercise)),
  );

  onMount(() => void trees.start());

  // The tree is drawn before it is solved, which may take a while.
  const drawing = trees.watch('treeSlice', () =>
    trees.search.isPending
      ? null
      : {
          folds: kept.folds,
          overlay: trees.overlay,
          answers: answers && (solution.fresh || quick),
          chosen: kept.chosen,
          positions: study.games.setup.positions,
        },
  );
  const quick = $derived(
    overview !== null &&
      (overview.perfectInformation
        ? overview.nodes < 5000
        : overview.nodes < (overview.constantSum ? 300 : 30)),
  );
  const solution = trees.watch('treeSolution', () => ({}));
  const solved = $derived(solution.fresh ? solution.value : undefined);
  const slice = $derived(drawing.value);
  /** The canvas's size, as it was last measured. */
  let pane = $state.raw({ width: 0, height: 0 });
  const layout = $derived(slice && layOutForPane(slice, kept.direction, pane));
  const hasPositions = $derived(slice?.nodes[0].position !== undefined);
  const content = $derived(hasPositions ? study.games.setup : undefined);
  offerExports('ofWorkspace', () =>
    overview ? treeExports(trees, overview, catalogue.formats.strategic, content) : [],
  );
  $effect(() => {
    onScreen.objection = trees.editor.objection;
    return () => (onScreen.objection = null);
  });

  // A node that is chosen from a list may not be drawn, and then the drawing starts just above it.
  const unseen = $derived(
    drawing.fresh && slice && !slice.nodes.some(({ id }) => id === kept.chosen),
  );
  $effect(() => {
    if (!unseen || !trees.nodeIsFresh || !trees.shownNode) return;
    const { id, parent } = trees.shownNode.report;
    untrack(() => {
      if (id !== kept.chosen) kept.chosen = id;
      else trees.rootAt(kept.folds.root === parent ? id : (parent ?? 0));
    });
  });

  function climbTo(node: number): void {
    kept.chosen = node;
    trees.rootAt(node);
  }

  function reveal(levels: number): void {
    kept.chosen = kept.folds.root;
    kept.folds = { ...foldsFrom(kept.folds.root), levels };
  }
</script>

<main class="split">
  <div class="middle column">
    <Headline
      hasPanel={study.hiding === null}
      title={trees.title}
      text={answers && solved ? solved.verdict : trees.title}
    >
      {#if overview}
        <span class="words" title={words}>
          {answers && solved ? `${trees.title}.` : ''}
          {size}
          {words}
        </span>
      {/if}
    </Headline>
    <FileWarnings
      warnings={overview?.warnings ?? []}
      onremedy={(remedy) => 'read' in remedy && trees.readAgain(remedy.read)}
    />
    <div class="bar row wrap">
      <Tabs
        label="Views"
        tabs={{
          tree: 'Tree',
          normal: overview?.matrix ? 'Matrix' : 'Normal form',
          search: 'Search',
        }}
        bind:current={trees.form}
      />
      <span class="grow"></span>
      {#if slice && trees.form !== 'normal'}
        {const { levels, deepest } = $derived(slice)}
        <UnfoldControls
          generations={levels + 1}
          most={deepest + 1}
          onunfold={(generations) => reveal(generations - 1)}
          onunfoldAll={() => reveal(deepest)}
        />
        <select class="field" aria-label="Arrangement" bind:value={kept.direction}>
          <option value="auto">Best fit</option>
          <option value="right">Left to right</option>
          <option value="down">Top down</option>
        </select>
      {/if}
      <label class="row answers" title="Show the solution">
        <input
          type="checkbox"
          disabled={study.exercise !== null}
          bind:checked={() => answers, (shown) => (kept.answers = shown)}
        />Answers
      </label>
      {#if trees.form !== 'normal'}<ZoomButtons />{/if}
    </div>
    {#if trees.form === 'normal' && overview}
      <Spoiler of={{ neutral: isTableNeutral }} explained>
        <NormalForm {overview} {answers} />
      </Spoiler>
    {:else if slice && layout}
      {#if slice.above !== null}
        {const above = $derived(slice.above)}
        <p class="row rooted small">
          <span class="grow">Drawn from {pluralise(slice.offset, 'move')} into the game.</span>
          <button class="link" onclick={() => climbTo(above)}>Up one</button>
          <button class="link" onclick={() => climbTo(0)}>Whole tree</button>
        </p>
      {/if}
      <TreeCanvas
        {layout}
        subject="{trees.ownTree?.id ?? overview?.title} {slice.nodes[0].id} {layout.downward}"
        onresize={(size) => (pane = size)}
        busy={!drawing.fresh || !solution.fresh}
      >
        {#snippet children(mounted)}
          {#if trees.search.shown}
            <FollowStep {layout} camera={mounted.camera} />
            {#if !trees.search.isMonteCarlo}<DragOrder {layout} {mounted} />{/if}
          {/if}
        {/snippet}
      </TreeCanvas>
      <div class="foot row">
        <footer class="row wrap small grow" aria-label="Legend">
          <KeyEntries entries={sliceKey(slice)} />
          <span class="muted">{slice.notes.join(' ')}</span>
        </footer>
        {#if content}<PositionsChoice {content} />{/if}
      </div>
    {:else}
      <div class="pane" aria-busy={overview !== null && !drawing.fresh && !drawing.stopped}></div>
    {/if}
    {#if kept.searching && overview}<Spoiler><SearchBar {overview} /></Spoiler>{/if}
    <Status>
      {#if trees.refusal !== null && trees.ambiguity && trees.wanted?.game === 'sum'}
        {const source = $derived(trees.wanted)}
        <div class="card">
          <ExpressionReadings
            ambiguity={trees.ambiguity}
            onrewrite={(parts) => trees.openGame({ ...source, rules: { ...source.rules, parts } })}
          />
        </div>
      {:else if trees.refusal !== null}
        <div class="card failed row" role="alert">
          <p class="grow">{trees.refusal.split('\n')[0]}</p>
          <IconButton icon={X} label="Dismiss" onclick={() => trees.dismissRefusal()} />
        </div>
      {/if}
    </Status>
  </div>
  {#if overview}<Spoiler>
      {#if kept.searching}
        <SearchPanel {overview} {slice} />
      {:else}
        <TreePanel {overview} solution={solved} stopped={solution.stopped} />
      {/if}
    </Spoiler>{/if}
</main>

<style>
  .middle {
    position: relative;
  }

  .words {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }

  .bar {
    gap: 0 4px;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .answers {
    margin: 0 6px;
  }

  .rooted {
    gap: 14px;
    padding: 3px 14px;
    background: var(--surface);
  }

  /* Of one height whatever it says, so that the graph keeps its size. */
  footer {
    align-content: center;
    gap: 0 12px;
    min-height: 44px;
    padding: 3px 0;
  }

  .foot {
    padding: 0 12px;
    border-top: 1px solid var(--border);
  }

  .foot > :global(select) {
    flex: none;
  }
</style>
