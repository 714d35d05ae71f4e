// Keyboards that type by composition, as Android's do, name no keys: only the field's text tells.

/** Calls `onEdit` with how many letters went from the end of the field, and which then came. */
export function watchTyping(field, onEdit) {
  let seen = field.value;
  let hadSelection = false;
  field.addEventListener("beforeinput", () => { hadSelection = field.selectionStart !== field.selectionEnd; });
  field.addEventListener("input", (event) => {
    if (event.inputType === "deleteCompositionText") return; // Safari puts the same text back at once
    const [before, now] = [[...seen], [...field.value]];
    let same = 0;
    while (same < before.length && before[same].toUpperCase() === now[same]?.toUpperCase()) same += 1;
    seen = field.value;
    onEdit({ erased: before.length - same, added: now.slice(same), hadSelection, isComposing: event.isComposing });
  });
  /** Change the field's text without that counting as typing. */
  return (text) => {
    if (field.value.toUpperCase() !== text.toUpperCase()) field.value = text;
    seen = field.value;
  };
}
