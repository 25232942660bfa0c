<script lang="ts">
  import type { EvaluationHelp } from '../../../shared/graph/analysis/evaluation';
  import ConditionBox from './ConditionBox.svelte';

  interface Props {
    id: string;
    text: string;
    help: EvaluationHelp | undefined;
  }

  let { id, text = $bindable(), help }: Props = $props();
</script>

<div class="stack">
  <p class="muted small">Evaluation: what a position there is worth to the player to move</p>
  <ConditionBox
    {id}
    label="Evaluation"
    example="0"
    completions={help?.completions ?? []}
    fault={help?.fault ?? null}
    bind:text
  />
  {#if help?.fault}<p class="muted small">Until it can be read, every position counts 0.</p>
  {:else if text.trim() === ''}<p class="muted small">
      With none, every position there counts 0.
    </p>{/if}
  <ul class="row wrap small" aria-label="Evaluations to try">
    <li class="muted">Try</li>
    {#each help?.examples ?? [] as example (example.text)}
      <li>
        <button class="link" title={example.about} onclick={() => (text = example.text)}>
          {example.text}
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    gap: 4px;
  }

  ul {
    gap: 0 14px;
    font-variant-ligatures: none;
  }
</style>
