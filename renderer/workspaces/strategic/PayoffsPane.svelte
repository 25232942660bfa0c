<!-- While an exercise on a search is waiting, its tree stands in place of all the views. -->
<script lang="ts">
  import { getStudy } from '../../study/context';
  import SearchQuestion from './search/SearchQuestion.svelte';
  import TreesPane from './TreesPane.svelte';

  const study = getStudy();
  const answer = $derived(study.exercise && study.trees.searchAnswer);
</script>

{#if answer}<SearchQuestion {answer} />{:else}<TreesPane />{/if}
