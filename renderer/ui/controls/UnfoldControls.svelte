<script lang="ts">
  import NumberField from '../forms/NumberField.svelte';

  interface Props {
    /** How many generations are shown. The root is the first. */
    generations: number;
    most?: number;
    onunfold: (generations: number) => void;
    onunfoldAll: () => void;
  }

  const { generations, most = 999, onunfold, onunfoldAll }: Props = $props();
</script>

<NumberField
  label="Unfold to"
  hint="The generation to unfold every branch to"
  value={generations}
  least={1}
  {most}
  onchange={onunfold}
/>
<button class="button" onclick={onunfoldAll}>Unfold all</button>
