<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    choices: Partial<Record<Name, string>>;
    current: Name;
    /** How many stand in a row. */
    across?: number;
  }

  let { label, choices, across = 1, current = $bindable() }: Props = $props();

  const group = $props.id();
</script>

<fieldset style:grid-template-columns="repeat({across}, auto)">
  <legend>{label}</legend>
  {#each Object.keys(choices) as Name[] as name (name)}
    <label class="row">
      <input
        type="radio"
        name={group}
        checked={name === current}
        onchange={() => (current = name)}
      />
      {choices[name]}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
  }

  legend {
    margin-bottom: 3px;
  }

  label {
    padding: 2px 0;
  }
</style>
