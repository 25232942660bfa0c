<script lang="ts">
  import { getStudy } from '../../../study/context';
  import Choices from '../../../ui/controls/Choices.svelte';

  const { state } = getStudy().trees;
</script>

<Choices
  label="Algorithm"
  across={3}
  choices={{ minimax: 'Minimax', 'alpha-beta': 'Alpha-beta', mcts: 'Monte Carlo' }}
  bind:current={state.search.algorithm}
/>
