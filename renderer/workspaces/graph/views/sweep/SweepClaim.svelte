<script lang="ts">
  import type { Fault } from '../../../../../shared/conditions/fault';
  import type { OptionField } from '../../../../../shared/core/options';
  import { formatCount, pluralise } from '../../../../../shared/core/text';
  import { sweepCompletions } from '../../../../../shared/graph/views/sweep/claim';
  import ConditionBox from '../../../../ui/forms/ConditionBox.svelte';

  interface Props {
    text: string;
    fields: readonly OptionField[];
    /** The option that runs down the table. */
    varied: OptionField;
    solved: number;
    /** What tells each game where the claim fails from the others. Null while there is no claim. */
    result: { failures: string[]; absence?: string } | { fault: Fault } | null;
  }

  let { text = $bindable(), fields, varied, solved, result }: Props = $props();

  const example = $derived(
    varied.type === 'integer' ? `win iff ${varied.name} mod 4 != 0` : 'not draw',
  );
</script>

<section class="stack" aria-label="A claim about these games">
  <div class="claim">
    <span>Claim</span>
    <div class="stack">
      <!-- The box reads its example only once. -->
      {#key example}
        <ConditionBox
          id="sweep-claim"
          label="Claim"
          example="such as {example}"
          completions={sweepCompletions(fields)}
          fault={result && 'fault' in result ? result.fault : null}
          bind:text
        />
      {/key}
      {#if !result && varied.label.toLowerCase() !== varied.name.toLowerCase()}
        <p class="muted small">In a claim, “{varied.label}” is called {varied.name}.</p>
      {:else if result && 'failures' in result && solved > 0}
        {const { failures, absence } = $derived(result)}
        <p class={failures.length > 0 ? 'error' : 'success'} role="status">
          {#if failures.length === 0}
            Holds for {solved === 1 ? 'the one game' : `all ${pluralise(solved, 'game')}`} solved here.
          {:else}
            Fails in {formatCount(failures.length)} of {pluralise(solved, 'game')}, marked ✗. The
            first is {failures[0]}. {absence ?? ''}
          {/if}
        </p>
      {/if}
    </div>
  </div>
</section>

<style>
  .claim {
    display: grid;
    grid-template-columns: max-content minmax(0, 520px);
    gap: 6px;
  }

  span {
    line-height: 30px;
  }
</style>
