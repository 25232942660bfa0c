<script lang="ts">
  import { getStudy } from '../../../study/context';
  import StepBar from '../../../ui/controls/StepBar.svelte';

  const { trees } = getStudy();
  const { state } = trees;

  const answer = trees.watch('treeSearchStep', () => ({
    settings: state.search,
    folds: state.folds,
    step: state.searchStep,
  }));
  const last = $derived(answer.value?.lastStep ?? 0);
</script>

<StepBar
  large
  label="The search, step by step"
  labels={['First step', 'Previous step', 'Next step', 'Last step']}
  step={Math.min(state.searchStep, last)}
  {last}
  onstep={(step) => (state.searchStep = step)}
  sentence={answer.refusal ?? answer.value?.sentence ?? ''}
/>
