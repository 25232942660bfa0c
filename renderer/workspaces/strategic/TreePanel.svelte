<script lang="ts" module>
  const VIEWS = matchViews(
    STRATEGIC_VIEWS,
    import.meta.glob<StrategicView>('./views/*View.svelte', { eager: true }),
  );
</script>

<script lang="ts">
  import { STRATEGIC_VIEWS } from '../../../shared/study/views';
  import { getStudy } from '../../study/context';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import { matchViews, tabsOf } from '../../ui/views';
  import type { StrategicView, TreeViewProps } from './view-contract';

  const { overview, solution, stopped }: TreeViewProps = $props();

  const study = getStudy();
  const { trees } = study;

  const { state } = trees;
  const node = $derived(trees.shownNode?.report);
  const view = $derived(VIEWS[state.tab]);
  const onMatrix = $derived(state.normalForm && overview.matrix);
  const mover = $derived(node?.set ? (overview.players[node.set.player] ?? 'Chance') : null);
</script>

<aside class="beside" aria-label="Findings and editing">
  {#if node && !onMatrix}
    <section class="small" aria-label="Chosen node" aria-live="polite">
      <p class="row">
        <strong class="grow one-line" title={node.history}>
          {node.parent === null ? 'At' : 'After'}
          {node.history}
        </strong>
        {#if node.set && node.id !== state.folds.root}<button
            class="link"
            onclick={() => trees.rootAt(node.id)}
          >
            Root here
          </button>{/if}
      </p>
      <p class="muted one-line">
        {node.name && `${node.name}.`}
        {#if !node.set}
          An end{node.paid.length > 0 ? `, paying ${node.paid.join(', ')}` : ''}.
        {:else}
          {mover} moves{node.set.name && `: ${node.set.name}`}{node.set.size > 1 &&
          node.set.player >= 0
            ? `, one of ${node.set.size} nodes that look alike`
            : ''}.
        {/if}
      </p>
    </section>
  {/if}
  {#if trees.editor.refused.length > 0 && (state.tab !== 'edit' || (trees.editor.refusedElsewhere && !onMatrix))}
    <p class="error small refused" role="alert">
      Something that you typed is not in the tree.
      <button class="link" onclick={() => trees.edits.showRefused()}>Show it</button>
    </p>
  {/if}
  <div class="tabs">
    <Tabs label="Findings" {...tabsOf(STRATEGIC_VIEWS)} bind:current={state.tab} />
  </div>
  <div class="body stack" role="tabpanel" aria-label={STRATEGIC_VIEWS[state.tab].label}>
    {#if !view.neutral && overview.players.length === 0}
      <p class="muted">
        Nobody has a choice here. <button class="link" onclick={() => (state.tab = 'chance')}>
          See the chances
        </button>
      </p>
    {:else}
      <view.default {overview} {solution} {stopped} />
    {/if}
  </div>
</aside>

<style>
  aside {
    width: clamp(336px, 22vw, 420px);
  }

  section {
    padding: 12px 14px 2px;
  }

  strong {
    font-size: 14px;
  }

  .refused {
    margin: 4px 12px;
  }

  .tabs {
    padding: 0 4px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    padding: 10px 12px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .body :global(.data) {
    white-space: normal;
  }

  .body :global(.data :is(td, th)) {
    padding-inline: 4px;
    overflow-wrap: break-word;
  }

  .body :global(.data td:first-child) {
    overflow-wrap: anywhere;
    min-width: 5em;
  }

  .body :global(.data .number) {
    padding-left: 12px;
    white-space: nowrap;
  }
</style>
