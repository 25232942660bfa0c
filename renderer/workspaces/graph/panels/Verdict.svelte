<script lang="ts">
  import type { Remedy } from '../../../../shared/core/warning';
  import { describeGame } from '../../../../shared/graph/words/verdict';
  import { rulesInBrief } from '../../../../shared/lessons/rules-of-play';
  import { expressionOfGame, rewritingOf } from '../../../../shared/study/rewritten';
  import { getStudy } from '../../../study/context';
  import FileWarnings from '../../../ui/controls/FileWarnings.svelte';
  import Headline from '../../../study/Headline.svelte';
  import RulesInShort from '../../../study/RulesInShort.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { showProof } from '../views/strategy/state.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const study = getStudy();
  const { games } = study;

  const overview = $derived(explorer.overview);
  const parts = $derived(expressionOfGame(overview));
  const warnings = $derived([...overview.warnings, ...rewritingOf(parts, study.sums.state)]);
  const text = $derived(
    explorer.concealed ? 'Labelling the positions, from the ends backward.' : overview.verdict,
  );

  function why(): void {
    explorer.walk.jump([overview.start]);
    showProof(explorer);
  }

  function onremedy(remedy: Remedy): void {
    if ('read' in remedy) {
      games.readAgain(remedy.read);
      return;
    }
    study.sums.forgetRewriting(remedy.expression);
    void games.open({
      game: overview.game,
      rules: { ...overview.rules, parts: remedy.expression },
    });
  }
</script>

{#snippet whyLink()}
  {#if !explorer.concealed}<button class="link" aria-label="Why this verdict?" onclick={why}>
      Why?
    </button>{/if}
{/snippet}

<Headline {text}>
  {#if study.exercise}
    {rulesInBrief(overview, explorer.listing)}
    {@render whyLink()}
  {:else}
    <RulesInShort text={describeGame(overview)}>
      {#if overview.symmetry?.symmetries === 1}<strong>It has no symmetry.</strong>{/if}
      {@render whyLink()}
    </RulesInShort>
  {/if}
  {#if overview.from !== null && !study.exercise}
    Solved from {overview.from}.
    <button class="link" onclick={() => explorer.solveFrom(undefined)}>
      Return to the usual start
    </button>
  {/if}
</Headline>
<FileWarnings {warnings} {onremedy} />
