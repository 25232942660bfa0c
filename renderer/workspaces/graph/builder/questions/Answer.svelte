<!-- One of a few answers, in a menu. -->
<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    choices: Record<Name, string>;
    current: Name;
    onchoose: (name: Name) => void;
  }

  const { label, choices, current, onchoose }: Props = $props();
</script>

<select class="field" aria-label={label} bind:value={() => current, onchoose}>
  {#each Object.keys(choices) as Name[] as name (name)}
    <option value={name}>{choices[name]}</option>
  {/each}
</select>
