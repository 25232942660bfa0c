<!-- The field in which the sum is typed, whatever is to be said of it, and then a view's findings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Warning } from '../../../../shared/core/warning';
  import type { Job } from '../../../../shared/protocol';
  import type { Answer } from '../../../core/answer.svelte';
  import { getStudy } from '../../../study/context';
  import Warnings from '../../../ui/controls/Warnings.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import ExpressionNotes from './ExpressionNotes.svelte';

  interface Props {
    answer: Pick<Answer<Job>, 'fresh' | 'refusal' | 'ambiguity'>;
    examples?: string[];
    warnings?: Warning[];
    /** What stands beside the field. */
    beside?: Snippet;
    children: Snippet;
  }

  const { answer, examples, warnings = [], beside, children }: Props = $props();

  const { sums } = getStudy();
  const stale = $derived(answer.refusal !== undefined);
</script>

<div class="desk stack" aria-busy={!answer.fresh && !sums.blank}>
  <div class="row">
    <ExpressionField
      label="Expression"
      value={sums.expression}
      invalid={stale && !answer.ambiguity}
      oninput={(text) => sums.set(text, true)}
    />
    {@render beside?.()}
  </div>
  {#if examples}
    <p class="row wrap small">
      <span class="muted">Try</span>
      {#each examples as example (example)}
        <button class="link" onclick={() => sums.set(example)}>{example}</button>
      {/each}
    </p>
  {/if}
  <ExpressionNotes expression={sums.expression} {answer} onrewrite={(text) => sums.set(text)} />
  <Warnings {warnings} />
  <div class={['stack', { stale }]} inert={stale}>{@render children()}</div>
</div>

<style>
  p {
    gap: 2px 14px;
  }
</style>
